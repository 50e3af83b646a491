// The types that the tags' public signatures name.
export type { Playable } from '../core/modes/playable.js';
export type { Message, Translation } from '../locales/message.js';
export type { Picture } from './health/scenes/names.js';
export type { HangmanHandlers, HangmanProps, HangmanTag } from './props.js';
export type { KeyboardLayout } from './shared/board.js';
export type { HangmanEventDetails, HangmanEventMap } from './shared/events.js';
export type { Hints } from './shared/word-attributes.js';
export type { GameText } from './text/translate.js';
