// The ways in which one list can be read, for its owner to choose from.
import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Word } from '../../core/word.js';
import { suggestReadings } from '../../core/words/suggestions/index.js';
import type { ListWarning } from '../../core/words/warning.js';
import { WordList, type ParseOptions } from '../../core/words/word-list.js';
import type { Translate } from '../text/translate.js';
import type { Draft } from './draft.js';
import { isAsWritten, swapped, type Content } from './readings.js';
import { clipped } from './views.js';

export interface ReadingChoice {
  /** Empty for the list as it is written. */
  readonly reading: ParseOptions;
  /** Its first words. */
  readonly sample: readonly Word[];
}

const SAMPLE_LENGTH = 3;

const isSameReading = (one: ParseOptions, other: ParseOptions): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A reading may combine options, and is named after the one that changes most. */
export function labelOf({ format, separator, headings, columns, firstLine }: ParseOptions, t: Translate): string {
  if (format === 'alternating') return t('listAlternating');
  if (format === 'blocks') return t('listBlocks');
  if (format === 'inline') return separator === 'space' ? t('listSpaces') : t('listItems');
  if (format === 'columns') return t('listColumns');
  if (format === 'lines' || separator === 'none') return t('listWhole');
  if (separator || format === 'pairs' || format === 'table') return t('listPairs');
  if (headings) return t('listHeadings');
  if (columns) return columns.category ? t('listCategoryColumn') : t('listOtherColumn');
  if (firstLine) return firstLine === 1 ? t('listNoTitle') : t('listTitle');
  return t('listAsWritten');
}

function sampleOf(content: Content, options: ParseOptions, length: number = SAMPLE_LENGTH): Word[] {
  try {
    return [...WordList.parse(content, options)].slice(0, length);
  } catch {
    // The draft reports the error if this reading is chosen.
    return [];
  }
}

const cells = (words: readonly Word[]): string => JSON.stringify(words, ['text', 'hint', 'category']);

const hasNotation = (content: Content, options: ParseOptions): boolean =>
  cells(sampleOf(content, options, Infinity)) !== cells(sampleOf(content, { ...options, notation: false }, Infinity));

/** The list as written, then the suggestions, which always include `chosen`. Empty if there is nothing to choose. */
export function readingChoices(content: Content, options: ParseOptions, chosen: ParseOptions): ReadingChoice[] {
  const readings: ParseOptions[] = [{}, ...suggestReadings(content, options)];
  if (options.notation && hasNotation(content, options)) readings.splice(1, 0, { notation: false });
  if (!readings.some((reading) => isSameReading(reading, chosen))) readings.push(chosen);
  if (readings.length < 2) return [];
  const all = readings.map((reading) => ({ reading, sample: sampleOf(content, { ...options, ...reading }) }));
  const asWritten = all[Number(readings[1]?.notation === false)]?.sample ?? [];
  // The Swap button already does this.
  const isSwap = ({ reading, sample }: ReadingChoice): boolean =>
    !!reading.columns && asWritten.some(({ hint }) => hint) && cells(sample) === cells(asWritten.map(swapped));
  const choices = all.filter((choice) => !isSwap(choice) || isSameReading(choice.reading, chosen));
  return choices.length > 1 ? choices : [];
}

/** The category comes first, since a long hint is cut off. */
function sampleRow({ text, hint, category, accept = [], note }: Word): TemplateResult {
  const before = category ? html`<i><bdi>${clipped(category)}</bdi>${' › '}</i>` : nothing;
  const after = hint ? html`<i>${' – '}<bdi>${clipped(hint)}</bdi></i>` : nothing;
  return html`<small>${before}<bdi>${clipped([text, ...accept].join(' = ') + (note ? ` · ${note}` : ''))}</bdi>${after}</small>`;
}

export function readingOptions(draft: Draft, t: Translate, choose: (reading: ParseOptions) => void): unknown {
  if (!draft.choices.length) return nothing;
  const offersNotation = draft.choices.some(({ reading }) => reading.notation === false);
  const label = (reading: ParseOptions): string =>
    offersNotation && isAsWritten(reading) ? t('listNotation') : labelOf(reading, t);
  const options = draft.choices.map(
    ({ reading, sample }) => html`<label class="check">
      <input type="radio" name="reading" .checked=${live(isSameReading(reading, draft.reading))} @change=${(): void => choose(reading)} />
      <span><b>${label(reading)}</b> ${sample.length ? sample.map(sampleRow) : html`<small>${t('listCount', { count: 0 })}</small>`}</span>
    </label>`,
  );
  return html`<fieldset class="readings"><legend>${t('listReadings')}</legend>${options}</fieldset>`;
}

/** Names the judgement behind a warning, where another reading would undo it. */
export const judgementOf = (reason: ListWarning['reason']): 'listSplit' | 'listHeading' | undefined =>
  reason === 'line-split' ? 'listSplit' : reason === 'header' ? 'listHeading' : undefined;

export const styles: CSSResult = css`
  .readings {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
  }
  .readings label {
    align-items: start;
    padding: 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  .readings label:has(:checked) {
    border-color: var(--accent);
    background: var(--surface);
  }
  .readings span {
    min-width: 0;
  }
  .readings i {
    opacity: 0.8;
  }
  .readings small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
