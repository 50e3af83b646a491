// What every kind of sheet is made from.
import { html, nothing, type TemplateResult } from 'lit';
import type { Game, Row } from '../game.js';
import type { share } from '../locales/en/share.js';
import type { Translate } from '../locales/message.js';
import { clueOf, hasPicture, picture } from './clue.js';

export interface WorksheetOptions {
  readonly link?: string;
  /** Lists the words to choose from. */
  readonly hasBank: boolean;
  readonly isKey: boolean;
}

export interface Sheet extends WorksheetOptions {
  /** With only the words that are printed. */
  readonly game: Game;
  readonly say: Translate<typeof share>;
}

/** The title, above lines for the pupil's name and her task. A key has neither. */
export function head({ game, isKey, say }: Sheet, task: string, corner: unknown = nothing): TemplateResult {
  const introduction = isKey
    ? html`<p class="worksheet-key">${say('worksheetKey')}</p>`
    : html`<p class="worksheet-lines"><span>${say('worksheetName')}</span><span>${say('worksheetDate')}</span></p>
        <p><bdi>${task}</bdi></p>`;
  return html`<div class="worksheet-head">
    <div>
      <h1><bdi>${game.title.trim() || say('shareUntitled')}</bdi></h1>
      ${introduction}
    </div>
    ${isKey ? nothing : corner}
  </div>`;
}

/** A numbered item for each word: its clue, and the place for its answer. */
export function questions(game: Game, answer: (row: Row) => TemplateResult): TemplateResult[] {
  const hasPictures = game.words.some(hasPicture);
  return game.words.map(
    (row, index) => html`<li>
      <span class="worksheet-number">${index + 1}</span>
      ${hasPictures ? picture(row) : nothing}
      <div class="worksheet-question">
        <p><bdi>${clueOf(row, game)}</bdi></p>
        ${answer(row)}
      </div>
    </li>`,
  );
}
