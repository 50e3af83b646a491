import { html, nothing, type TemplateResult } from 'lit';
import { graphemes } from '../../core/text.js';
import type { Word } from '../../core/word.js';
import type { Role } from '../../core/words/reading.js';
import type { ListWarning } from '../../core/words/warning.js';
import { select } from '../shared/form-controls.js';
import { intoView } from '../shared/into-view.js';
import type { Translate } from '../text/translate.js';
import type { Draft } from './draft.js';
import { otherReadings } from './readings.js';

const ROWS_SHOWN = 5;
const WARNINGS_SHOWN = 5;
const LABEL_LENGTH = 24;
const CELL_LENGTH = 80;

const ROLE_NAMES = {
  word: 'listWord',
  hint: 'hint',
  category: 'category',
  image: 'listImage',
  audio: 'listAudio',
  accept: 'listWord',
  note: 'hint',
} as const;

/** Other answers are named as further words, and a note as a further hint. */
const roleName = (role: Role, t: Translate): string => (role === 'accept' || role === 'note' ? '+ ' : '') + t(ROLE_NAMES[role]);

/** The element listens for `change`, and so draws itself again after each of these controls. */
export function encodingQuestion(draft: Draft, t: Translate): unknown {
  if (!draft.offers) return nothing;
  const option = (label: unknown, encoding?: string): TemplateResult =>
    html`<label class="check"><input type="radio" name="encoding" @change=${(): void => draft.answer(encoding)} /><span>${label}</span></label>`;
  return html`<fieldset>
    <legend>${t('listGarbled')}</legend>
    ${draft.offers.map(({ encoding, sample }) => option(html`<bdi>${sample}</bdi> <small class="quiet">${encoding}</small>`, encoding))}
    ${option(t('listSkip'))}
  </fieldset>`;
}

export function roleFields(draft: Draft, t: Translate): unknown {
  if (draft.columns.length < 2) return nothing;
  const roles = (Object.keys(ROLE_NAMES) as Role[]).map((role) => [role, roleName(role, t)] as const);
  const fields = draft.columns.map(({ header, samples, role = '' }, index) => {
    const label = `${index + 1}. ${header ?? samples.find(Boolean) ?? ''}`.slice(0, LABEL_LENGTH);
    return select(label, [...roles, ['', t('listUnused')]], role, (value) =>
      draft.setRole(index, (value || undefined) as Role | undefined),
    );
  });
  return html`<div class="fields">${fields}</div>`;
}

/** A hint may be a paragraph, and a picture's address the whole picture. */
export function clipped(text: string = ''): string {
  return text.length > CELL_LENGTH ? `${graphemes(text.slice(0, CELL_LENGTH)).slice(0, -1).join('')}…` : text;
}

export function firstRows(words: readonly Word[], t: Translate): unknown {
  if (!words.length) return nothing;
  const fields = (['text', 'accept', 'hint', 'note', 'image', 'category'] as const).filter((field) =>
    words.some((word) => word[field]),
  );
  return html`<table ${intoView()}>
    <tr>${fields.map((field) => html`<th>${roleName(field === 'text' ? 'word' : field, t)}</th>`)}</tr>
    ${words.slice(0, ROWS_SHOWN).map((word) => html`<tr>${fields.map((field) => html`<td><bdi>${clipped([word[field]].flat().join('; '))}</bdi></td>`)}</tr>`)}
  </table>`;
}

/** In the screen's own words, since a warning's message is English and names options that only a page's author can set. */
function describeWarning({ code, reason, line, subject }: ListWarning, t: Translate): string {
  const isLeftOut = reason ? reason.endsWith('dropped') : code !== 'guessed';
  const place = line && t('listLine', { number: line });
  const what = subject && place ? `${subject} (${place})` : (subject ?? place);
  return t(otherReadings.judgementOf?.(reason) ?? (isLeftOut ? 'listSkipped' : 'listCheck'), { subject: what || '…' });
}

export function warningList(warnings: readonly ListWarning[], t: Translate): unknown {
  if (!warnings.length) return nothing;
  const items = warnings.map((warning) => html`<li>${describeWarning(warning, t)}</li>`);
  const rest = items.splice(WARNINGS_SHOWN);
  return html`<div class="warnings">
    <ul>${items}</ul>
    ${rest.length ? html`<details><summary>+${rest.length}</summary><ul>${rest}</ul></details>` : nothing}
  </div>`;
}
