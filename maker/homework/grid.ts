// The table of pupils by words.
import { isSameName } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { singleClick } from '../controls.js';
import { language } from '../text.js';
import type { Attempt, Cell, Tally } from './tally.js';
import { t } from './text.js';
import './virtual-table.js';
import type { Table } from './virtual-table.js';

export interface RowActions {
  readonly practise: (attempt: Attempt) => unknown;
  readonly remove: (attempt: Attempt) => unknown;
}

const BIN_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5';
const AGAIN_ICON = 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 4v4.5h-4.5M12 9v6M9 12h6';

function markView(won: boolean, misses: number): TemplateResult {
  return html`<span class="results-mark ${won ? 'results-won' : 'results-lost'}" aria-hidden="true"
    >${won ? '✓' : '✗'}${misses ? html`<small>${misses}</small>` : nothing}</span
  >`;
}

function cellView(cell: Cell | undefined, wordsLang: string): TemplateResult {
  if (!cell) return html`<span aria-hidden="true">–</span><span class="unseen">${t('resultsNotPlayed')}</span>`;
  const { won, misses, written } = cell;
  return html`${markView(won, misses)}
    <span class="unseen">${t(won ? 'resultsSolved' : 'resultsMissed')} ${misses ? t('resultsMisses', { count: misses }) : nothing}</span>
    ${written.map((text) => html`<bdi class="results-try" lang=${wordsLang}>${text}</bdi>`)}`;
}

function nameView({ name, handIn, number, total }: Attempt): TemplateResult {
  return html`<bdi>${name}</bdi>
    ${isSameName(name, handIn.name) ? nothing : html`<small dir="auto">(${handIn.name})</small>`}
    ${total > 1 ? html`<small>${t('resultsSameName', { number, total })}</small>` : nothing}`;
}

function iconButton(label: string, icon: string, act: () => unknown): TemplateResult {
  return html`<button type="button" class="results-action" aria-label=${label} title=${label} @click=${singleClick(act)}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>
  </button>`;
}

function actionsView(attempt: Attempt, { practise, remove }: RowActions): TemplateResult {
  const { name, cells } = attempt;
  const hasMissed = cells.some((cell) => cell?.won === false);
  return html`<div class="results-actions">
    ${hasMissed ? iconButton(t('resultsPractisePupil', { name }), AGAIN_ICON, () => practise(attempt)) : nothing}
    ${iconButton(t('resultsRemove', { name }), BIN_ICON, () => remove(attempt))}
  </div>`;
}

function legendView(): TemplateResult {
  return html`<p class="results-legend results-soft">
    <span>${markView(true, 0)} ${t('resultsSolved')}</span>
    <span>${markView(false, 0)} ${t('resultsMissed')}</span>
    <span>– ${t('resultsNotPlayed')}</span>
    <span>${t('resultsLegend')}</span>
  </p>`;
}

export function gridView({ attempts, columns }: Tally, wordsLang: string, actions: RowActions): TemplateResult {
  const times = new Intl.DateTimeFormat(language(), { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });
  const table: Table<Attempt> = {
    label: t('resultsCount', { count: attempts.length }),
    rows: attempts,
    extraLines: ({ cells }) => cells.reduce((most, cell) => Math.max(most, cell?.written.length ?? 0), 0),
    columns: [
      { heading: () => t('resultsPupil'), cell: nameView },
      {
        heading: () => html`<span>${t('resultsScore')}</span>`,
        cell: ({ solved, played }) => html`<span class="results-score">${solved}/${played}</span>`,
      },
      ...columns.map(({ row }, index) => ({
        heading: () => html`<bdi lang=${wordsLang}>${row.text}</bdi>`,
        cell: ({ cells }: Attempt) => cellView(cells[index], wordsLang),
      })),
      {
        heading: () => t('resultsTime'),
        cell: ({ handIn }) => html`<span class="results-time">${times.format(handIn.at)}</span>`,
      },
      {
        heading: () => html`<span class="unseen">${t('resultsActions')}</span>`,
        cell: (attempt) => actionsView(attempt, actions),
      },
    ],
  };
  return html`<maker-virtual-table .table=${table}></maker-virtual-table>${legendView()}`;
}
