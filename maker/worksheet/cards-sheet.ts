// Cards to cut out. A word's clue is beside it, so the two can be folded back to back, or cut apart and matched.
import { html, nothing, type TemplateResult } from 'lit';
import type { Game, Row } from '../game.js';
import { clueOf, hasClue, hasPicture, picture } from './clue.js';
import type { Sheet } from './sheet.js';

/** The letters that fit one line of a card in large type. */
const LARGE_LETTERS = 13;

const wordCard = ({ text }: Row, { wordsLang }: Game): TemplateResult =>
  html`<div class="worksheet-word ${text.length > LARGE_LETTERS ? 'long' : ''}"><bdi lang=${wordsLang}>${text}</bdi></div>`;

const clueCard = (row: Row, game: Game): TemplateResult =>
  html`<div>${hasPicture(row) ? picture(row) : nothing}<bdi>${clueOf(row, game)}</bdi></div>`;

export function cardsSheet({ game }: Sheet): TemplateResult {
  const hasClues = game.words.some(hasClue);
  return html`<div class="worksheet-cards">
    ${game.words.map((row) => [wordCard(row, game), hasClues ? clueCard(row, game) : nothing])}
  </div>`;
}
