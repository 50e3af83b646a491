// The table of pupils by words.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { singleClick } from '../controls.js';
import { language } from '../text.js';
import type { HandIn, WordResult } from './hand-in.js';
import type { Attempt, Tally } from './tally.js';
import { t } from './text.js';

function markView(won: boolean, misses: number): TemplateResult {
  return html`<span class="results-mark ${won ? 'results-won' : 'results-lost'}" aria-hidden="true"
    >${won ? '✓' : '✗'}${misses ? html`<small>${misses}</small>` : nothing}</span
  >`;
}

function cellView(result: WordResult | undefined, wordsLang: string): TemplateResult {
  if (!result) return html`<td><span aria-hidden="true">–</span><span class="unseen">${t('resultsNotPlayed')}</span></td>`;
  const { won, misses, tries = [] } = result;
  // A right try comes last, and is no miss.
  const written = tries.slice(0, misses);
  return html`<td>
    ${markView(won, misses)}
    <span class="unseen">${t(won ? 'resultsSolved' : 'resultsMissed')} ${misses ? t('resultsMisses', { count: misses }) : nothing}</span>
    ${written.map((text) => html`<bdi class="results-try" lang=${wordsLang}>${text}</bdi>`)}
  </td>`;
}

function legendView(): TemplateResult {
  return html`<p class="results-legend results-soft">
    <span>${markView(true, 0)} ${t('resultsSolved')}</span>
    <span>${markView(false, 0)} ${t('resultsMissed')}</span>
    <span>– ${t('resultsNotPlayed')}</span>
    <span>${t('resultsLegend')}</span>
  </p>`;
}

export function gridView({ attempts, columns }: Tally, wordsLang: string, remove: (handIn: HandIn) => void): TemplateResult {
  const times = new Intl.DateTimeFormat(language(), { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });
  const rowView = ({ handIn, solved, played, number, total, cells }: Attempt): TemplateResult =>
    html`<tr>
      <th scope="row">
        <bdi>${handIn.name}</bdi>
        ${total > 1 ? html`<small>${t('resultsSameName', { number, total })}</small>` : nothing}
      </th>
      <td class="results-score">${solved}/${played}</td>
      ${cells.map((cell) => cellView(cell, wordsLang))}
      <td class="results-time">${times.format(handIn.at)}</td>
      <td>
        <button
          type="button"
          class="results-remove"
          aria-label=${t('resultsRemove', { name: handIn.name })}
          title=${t('resultsRemove', { name: handIn.name })}
          @click=${singleClick(() => remove(handIn))}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5" /></svg>
        </button>
      </td>
    </tr>`;
  return html`<div class="results-grid" role="region" tabindex="0" aria-labelledby="results-count">
      <table aria-labelledby="results-count">
        <thead>
          <tr>
            <th scope="col">${t('resultsPupil')}</th>
            <th scope="col"><span>${t('resultsScore')}</span></th>
            ${columns.map(({ row }) => html`<th scope="col"><bdi lang=${wordsLang}>${row.text}</bdi></th>`)}
            <th scope="col">${t('resultsTime')}</th>
            <td></td>
          </tr>
        </thead>
        <tbody>
          ${repeat(attempts, ({ handIn }) => handIn.id, rowView)}
        </tbody>
      </table>
    </div>
    ${legendView()}`;
}
