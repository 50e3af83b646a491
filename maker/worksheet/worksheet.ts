// A game on paper: the sheet for the pupils, or its answer key.
import { html, nothing, type TemplateResult } from 'lit';
import { share } from '../locales/en/share.js';
import type { Translate } from '../locales/message.js';
import type { Game, Row } from '../game.js';
import { MAX_PROJECTED_LENGTH, MAX_QR_LENGTH, qrCode } from '../outputs/qr.js';
import { directionOfLanguage, language, textOf } from '../text.js';
import { blanks, clueOf, hasClue, slotsOf } from './blanks.js';

export const MAX_WORKSHEET_ROWS = 100;

/** The boxes that fit half the width of a page, and how many of them a picture displaces. */
const BOXES_A_COLUMN = 9;
const BOXES_A_PICTURE = 2;

export interface WorksheetOptions {
  readonly link?: string;
  /** Lists the words to choose from. */
  readonly hasBank: boolean;
  readonly isKey: boolean;
}

type WorksheetText = Translate<typeof share>;

export const needsBank = ({ words }: Game): boolean => !words.slice(0, MAX_WORKSHEET_ROWS).every(hasClue);

function picture({ image = '' }: Row): TemplateResult {
  const isAddress = /[./:]/.test(image);
  return html`<div class="worksheet-picture">${isAddress ? html`<img alt="" referrerpolicy="no-referrer" src=${image} />` : image}</div>`;
}

function code(link: string | undefined, say: WorksheetText): TemplateResult | typeof nothing {
  if (!link || link.length > MAX_QR_LENGTH) return nothing;
  return html`<figure class=${link.length > MAX_PROJECTED_LENGTH ? 'dense' : ''}>
    ${qrCode(link, say('qrLabel'))}
    <figcaption>${say('worksheetScan')}</figcaption>
  </figure>`;
}

function bank(rows: readonly Row[], lang: string, say: WorksheetText): TemplateResult {
  const words = rows.map(({ text }) => text).sort(new Intl.Collator(lang).compare);
  return html`<fieldset class="worksheet-bank">
    <legend>${say('worksheetBank')}</legend>
    <div lang=${lang}>${words.map((word) => html`<bdi>${word}</bdi>`)}</div>
  </fieldset>`;
}

function questions(rows: readonly Row[], game: Game, isKey: boolean): TemplateResult {
  const hasPictures = rows.some(({ image }) => image);
  const items = rows.map((row) => ({ row, slots: slotsOf(row, game, isKey) }));
  const room = BOXES_A_COLUMN - (hasPictures ? BOXES_A_PICTURE : 0);
  return html`<ol class=${items.every(({ slots }) => slots.length <= room) ? 'paired' : ''}>
    ${items.map(
      ({ row, slots }, index) => html`<li>
        <span class="worksheet-number">${index + 1}</span>
        ${hasPictures ? picture(row) : nothing}
        <div class="worksheet-question">
          <p><bdi>${clueOf(row, game)}</bdi></p>
          ${blanks(row, slots, game.wordsLang)}
        </div>
      </li>`,
    )}
  </ol>`;
}

/** In the language of the game's buttons, which need not be the maker's. */
export function worksheet(game: Game, { link, hasBank, isKey }: WorksheetOptions): TemplateResult {
  const [lang = 'en'] = (game.lang || language()).split('-');
  const say = textOf(share, 'share', () => lang);
  const rows = game.words.slice(0, MAX_WORKSHEET_ROWS);
  const introduction = isKey
    ? html`<p class="worksheet-key">${say('worksheetKey')}</p>`
    : html`<p class="worksheet-lines"><span>${say('worksheetName')}</span><span>${say('worksheetDate')}</span></p>
        <p><bdi>${say('worksheetTask')}</bdi></p>`;
  return html`<article lang=${lang} dir=${directionOfLanguage(lang)}>
    <div class="worksheet-head">
      <div>
        <h1><bdi>${game.title.trim() || say('shareUntitled')}</bdi></h1>
        ${introduction}
      </div>
      ${isKey ? nothing : code(link, say)}
    </div>
    ${hasBank && !isKey ? bank(rows, game.wordsLang, say) : nothing} ${questions(rows, game, isKey)}
  </article>`;
}
