import type { HangmanError } from '../../core/errors.js';
import type { GameState, Outcome } from '../../core/game/types.js';
import type { SessionResult } from '../../core/modes/session.js';
import type { Result } from '../../core/scores/types.js';
import type { Word } from '../../core/word.js';
import type { ListWarning } from '../../core/words/warning.js';
import type { ParseOptions } from '../../core/words/word-list.js';

/** The `detail` of each event. All of them bubble and are composed. */
export interface HangmanEventDetails {
  'hangman-start': { state: GameState };
  'hangman-guess': { state: GameState; outcome: Outcome; text: string };
  'hangman-end': { state: GameState; result: SessionResult };
  'hangman-finish': { won: number; played: number; results: readonly SessionResult[]; practice?: true };
  'hangman-result': { result: Result };
  'hangman-error': { error: HangmanError };
  'hangman-warning': { warnings: readonly ListWarning[] };
  'hangman-key': { letter: string };
  'hangman-solve': { text: string };
  'hangman-reveal': object;
  'hangman-timeout': object;
  'hangman-again': object;
  'hangman-quit': object;
  'hangman-list': { words: readonly Word[]; locale?: string; reading?: ParseOptions };
  'hangman-cancel': object;
}

export type HangmanEventMap = { [Type in keyof HangmanEventDetails]: CustomEvent<HangmanEventDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merging needs an interface
  interface GlobalEventHandlersEventMap extends HangmanEventMap {}
}

/** Tells whether the event went through with no `preventDefault`. */
export function request(target: EventTarget, type: 'hangman-again' | 'hangman-quit'): boolean {
  return target.dispatchEvent(new CustomEvent(type, { detail: {}, bubbles: true, composed: true, cancelable: true }));
}

export function fire<Type extends keyof HangmanEventDetails>(
  target: EventTarget,
  type: Type,
  detail: HangmanEventDetails[Type],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
