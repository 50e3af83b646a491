import type { arcade } from '../../../locales/en/arcade.js';
import type { teams } from '../../../locales/en/teams.js';
import type { Values } from '../../../locales/message.js';
import type { GameText, Translate } from '../../text/translate.js';

export type ArcadeText = GameText & typeof arcade & typeof teams;

/** The messages that take no values. */
export type ArcadeKey = { [Key in keyof ArcadeText]: [] extends Values<ArcadeText[Key]> ? Key : never }[keyof ArcadeText];

export type ArcadeTranslate = Translate<ArcadeText>;

/** The text, and the language that it comes out in. */
export interface ArcadeLanguage {
  readonly t: ArcadeTranslate;
  readonly locale: string;
}
