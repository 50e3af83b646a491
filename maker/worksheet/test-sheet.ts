// A numbered test. It shows no word's length or letters, and no link, since the game would show the answers.
import { html, type TemplateResult } from 'lit';
import type { Row } from '../game.js';
import { head, questions, type Sheet } from './sheet.js';

/** The letters that a child's handwriting fits on half the width of a page. */
const LETTERS_A_COLUMN = 12;

/** Up to this many words go down one column, as they are read out. */
const ROWS_A_PAGE = 15;

export function testSheet(sheet: Sheet): TemplateResult {
  const { game, isKey, say } = sheet;
  const answers = ({ text, accept = [] }: Row): string => [text, ...accept].join(' / ');
  const line = (row: Row): TemplateResult =>
    html`<div class="worksheet-answer"><bdi lang=${game.wordsLang}>${isKey ? answers(row) : ''}</bdi></div>`;
  const score = html`<p class="worksheet-score">${say('worksheetScore')} <span dir="ltr">/ ${game.words.length}</span></p>`;
  const isPaired = game.words.length > ROWS_A_PAGE && game.words.every(({ text }) => text.length <= LETTERS_A_COLUMN);
  return html`${head(sheet, say('worksheetTestTask'), score)}
    <ol class="worksheet-test ${isPaired ? 'paired' : ''}">${questions(game, line)}</ol>`;
}
