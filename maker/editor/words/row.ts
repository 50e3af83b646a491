import { html, nothing, svg, type TemplateResult } from 'lit';
import { MAX_WORD_LENGTH, type Row } from '../../game.js';
import { pictureAddress } from '../../picture-address.js';
import { unlessTyping, valueOf } from '../fields.js';
import { cellText, type Cell } from '../logic/edits.js';
import type { Fault } from '../logic/faults.js';
import { isEmoji } from '../logic/pictures.js';
import { hanAdvice, t } from '../text.js';

const FAULT_TEXT: Readonly<Record<Fault, (row: Row) => string>> = {
  garbled: () => t('editGarbled'),
  duplicate: () => t('editDuplicate'),
  'too-long': () => t('editTooLong'),
  han: ({ text }) => hanAdvice(text),
  unplayable: () => t('editUnplayable'),
};

const CELL_TEXT = {
  text: { name: 'editWord', label: 'editWordOf' },
  hint: { name: 'editHint', label: 'editHintOf' },
  category: { name: 'editCategory', label: 'editCategoryOf' },
  accept: { name: 'editAccept', label: 'editAcceptOf' },
  note: { name: 'editNote', label: 'editNoteOf' },
} as const;

const icon = (path: string): TemplateResult => html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path} />`}</svg>`;

export function picture(image: string | undefined): TemplateResult {
  if (image && isEmoji(image)) return html`${image}`;
  const address = pictureAddress(image);
  if (!address) return icon('M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01');
  return html`<img alt="" referrerpolicy="no-referrer" src=${address} />`;
}

interface RowView {
  readonly row: Row;
  readonly number: number;
  readonly fault?: Fault;
  readonly wordsLang: string;
  readonly hasCategories: boolean;
  readonly hasDetails: boolean;
  /** She has finished typing the word. */
  readonly finishWord: (field: HTMLInputElement) => void;
  readonly type: (cell: Cell, value: string) => void;
  readonly enter: () => void;
  readonly choosePicture: () => void;
  readonly remove: () => void;
}

function cellField(
  cell: keyof typeof CELL_TEXT,
  { row, number, fault, wordsLang, type, enter, finishWord }: RowView,
): TemplateResult {
  const { name, label } = CELL_TEXT[cell];
  const isWord = cell === 'text';
  const onKey = (event: KeyboardEvent): void => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- in Safari only this code marks the Enter that ends a composition
    if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229) enter();
  };
  return html`<input class=${cell === 'note' ? 'word-note' : cell} dir="auto" autocomplete="off" autocapitalize="off" enterkeyhint="next"
    lang=${isWord || cell === 'accept' ? wordsLang : nothing} maxlength=${isWord ? MAX_WORD_LENGTH : nothing}
    placeholder=${cell === 'accept' || cell === 'note' ? nothing : t(name)} aria-label=${t(label, { number })}
    aria-invalid=${fault && isWord ? 'true' : nothing} aria-describedby=${fault ? `fault-${row.key}` : nothing}
    .value=${unlessTyping(cellText(row, cell))} @input=${(event: Event): void => type(cell, valueOf(event))} @keydown=${onKey}
    @change=${isWord ? ({ target }: Event): void => finishWord(target as HTMLInputElement) : nothing} />`;
}

/** These keep their names in sight, since the maker may have filled them in. */
function detailFields(view: RowView): TemplateResult {
  const fields = (['accept', 'note'] as const).map(
    (cell) => html`<label>${t(CELL_TEXT[cell].name)} ${cellField(cell, view)}</label>`,
  );
  return html`<div class="word-details">${fields}</div>`;
}

export function rowView(view: RowView): TemplateResult {
  const { row, number, fault, hasCategories, hasDetails, choosePicture, remove } = view;
  return html`<li data-key=${row.key} class=${fault ? 'faulty' : ''}>
    <button type="button" class="row-picture" aria-label=${t('editPictureOf', { number })} @click=${choosePicture}>${picture(row.image)}</button>
    <div class="cells">${cellField('text', view)} ${cellField('hint', view)} ${hasCategories ? cellField('category', view) : nothing}</div>
    <button type="button" class="row-remove" aria-label=${t('editRemoveOf', { number })} @click=${remove}>${icon('M6 6l12 12M18 6L6 18')}</button>
    ${hasDetails ? detailFields(view) : nothing}
    ${fault ? html`<p id="fault-${row.key}" class="fault">${FAULT_TEXT[fault](row)}</p>` : nothing}
  </li>`;
}
