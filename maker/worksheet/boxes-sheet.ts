// A clue for each word, and a box for each of its letters.
import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PROJECTED_LENGTH, MAX_QR_LENGTH, qrCode } from '../outputs/qr.js';
import { blanks, slotsOf } from './blanks.js';
import { hasPicture } from './clue.js';
import { head, questions, type Sheet } from './sheet.js';

/** The boxes that fit half the width of a page, and how many of them a picture displaces. */
const BOXES_A_COLUMN = 9;
const BOXES_A_PICTURE = 2;

function code({ link, say }: Sheet): TemplateResult | typeof nothing {
  if (!link || link.length > MAX_QR_LENGTH) return nothing;
  return html`<figure class=${link.length > MAX_PROJECTED_LENGTH ? 'dense' : ''}>
    ${qrCode(link, say('qrLabel'))}
    <figcaption>${say('worksheetScan')}</figcaption>
  </figure>`;
}

function bank({ game, say }: Sheet): TemplateResult {
  const words = game.words.map(({ text }) => text).sort(new Intl.Collator(game.wordsLang).compare);
  return html`<fieldset class="worksheet-bank">
    <legend>${say('worksheetBank')}</legend>
    <div lang=${game.wordsLang}>${words.map((word) => html`<bdi>${word}</bdi>`)}</div>
  </fieldset>`;
}

export function boxesSheet(sheet: Sheet): TemplateResult {
  const { game, hasBank, isKey, say } = sheet;
  const room = BOXES_A_COLUMN - (game.words.some(hasPicture) ? BOXES_A_PICTURE : 0);
  const isPaired = game.words.every((row) => slotsOf(row, game, isKey).length <= room);
  return html`${head(sheet, say('worksheetTask'), code(sheet))} ${hasBank && !isKey ? bank(sheet) : nothing}
    <ol class=${isPaired ? 'paired' : ''}>
      ${questions(game, (row) => blanks(row, slotsOf(row, game, isKey), game.wordsLang))}
    </ol>`;
}
