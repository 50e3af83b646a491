// The table of pupils by weeks.
import { html, nothing, type TemplateResult } from 'lit';
import { button, singleClick } from '../controls.js';
import type { Score } from '../homework/score.js';
import { t } from '../homework/text.js';
import '../homework/virtual-table.js';
import type { Table } from '../homework/virtual-table.js';
import { hashOf } from '../library/route.js';
import type { SchoolClass } from '../list.js';
import { download, fileName } from '../outputs/download.js';
import { language } from '../text.js';
import { writeTermCsv, type Term, type TermRow, type Week } from './term.js';

const dateOf = ({ createdAt }: Week): string =>
  new Date(createdAt).toLocaleDateString(language(), { month: 'short', day: 'numeric' });
const titleOf = (week: Week): string => week.title || dateOf(week);

function scoresView(scores: readonly Score[] = []): TemplateResult {
  const latest = scores.at(-1);
  if (!latest) return html`<span aria-hidden="true">–</span><span class="unseen">${t('classesNotHandedIn')}</span>`;
  const earlier = scores.slice(0, -1).map(({ solved, played }) => `${solved}/${played}`);
  const share = latest.played ? latest.solved / latest.played : 0;
  return html`<span class="results-mark results-score classes-score" style="--share: ${share * 100}%">${latest.solved}/${latest.played}</span>
    ${earlier.length ? html`<small>(${earlier.join(', ')})</small>` : nothing}`;
}

function tableOf({ weeks, rows }: Term, label: string): Table<TermRow> {
  const nameView = ({ name, isListed }: TermRow): TemplateResult =>
    html`<bdi>${name}</bdi> ${isListed ? nothing : html`<small>${t('classesUnlisted')}</small>`}`;
  const weekView = (week: Week): TemplateResult =>
    html`<a href=${hashOf(week.id, 'results')} dir="auto">${titleOf(week)}</a> ${week.title ? html`<small>${dateOf(week)}</small>` : nothing}`;
  return {
    label,
    rows,
    columns: [
      { heading: () => t('resultsPupil'), cell: nameView },
      ...weeks.map((week, index) => ({
        heading: () => weekView(week),
        cell: ({ scores }: TermRow) => scoresView(scores[index]),
      })),
    ],
  };
}

function saveCsv({ name }: SchoolClass, term: Term): void {
  const headings = { pupil: t('resultsPupil'), solved: t('resultsSolved'), played: t('resultsOutOf'), week: titleOf };
  const csv = writeTermCsv(term, headings, navigator.language);
  download(fileName(`${name} ${t('resultsTitle')}`, '.csv'), new Blob([csv], { type: 'text/csv' }));
}

export function termView(schoolClass: SchoolClass, term: Term): TemplateResult {
  return html`<maker-virtual-table .table=${tableOf(term, schoolClass.name)}></maker-virtual-table>
    <div class="results-bar">
      <p class="results-legend results-soft"><span>– ${t('classesNotHandedIn')}</span><span>${t('classesLegend')}</span></p>
      ${button(
        t('resultsCsv'),
        singleClick(() => saveCsv(schoolClass, term)),
      )}
    </div>`;
}
