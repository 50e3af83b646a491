// A game on paper, as one of several kinds of sheet.
import { html, type TemplateResult } from 'lit';
import { share } from '../locales/en/share.js';
import type { Game } from '../game.js';
import { directionOfLanguage, language, textOf } from '../text.js';
import { boxesSheet } from './boxes-sheet.js';
import { cardsSheet } from './cards-sheet.js';
import { hasClue } from './clue.js';
import { coverSheet } from './cover-sheet.js';
import type { WorksheetOptions } from './sheet.js';
import { testSheet } from './test-sheet.js';

export const MAX_WORKSHEET_ROWS = 100;

export const SHEETS = {
  boxes: { name: 'paperBlanks', hasKey: true, draw: boxesSheet },
  cover: { name: 'paperCover', hasKey: false, draw: coverSheet },
  cards: { name: 'paperCards', hasKey: false, draw: cardsSheet },
  test: { name: 'paperTest', hasKey: true, draw: testSheet },
} as const;

export type SheetKind = keyof typeof SHEETS;

export const needsBank = ({ words }: Game): boolean => !words.slice(0, MAX_WORKSHEET_ROWS).every(hasClue);

/** In the language of the game's buttons, which need not be the maker's. */
export function worksheet(game: Game, kind: SheetKind, options: WorksheetOptions): TemplateResult {
  const [lang = 'en'] = (game.lang || language()).split('-');
  const say = textOf(share, 'share', () => lang);
  const words = game.words.slice(0, MAX_WORKSHEET_ROWS);
  return html`<article lang=${lang} dir=${directionOfLanguage(lang)}>
    ${SHEETS[kind].draw({ ...options, game: { ...game, words }, say })}
  </article>`;
}
