import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { ListInput } from './list-input.js';
import { byId, count } from './dom.js';
import { SHOWN_ROWS, type Reading } from './reading.js';

function summary({ words, remarks, error, isGarbled }: Reading, { isExample, isFile }: ListInput): TemplateResult {
  const categories = new Set(words.flatMap(({ category }) => category?.toLowerCase() ?? [])).size;
  const hints = words.filter(({ hint }) => hint).length;
  const parts = [
    count(words.length, 'word'),
    hints && count(hints, 'hint'),
    categories && count(categories, 'category', 'categories'),
    remarks.length && count(remarks.length, 'warning'),
  ];
  const cure = isFile ? 'Choose another encoding until the accents look right.' : 'Correct those shown as \ufffd.';
  return html`
    ${error ? html`<p class="problem">${error}</p>` : html`<p class="tally">${isExample ? 'An example: ' : ''}${parts.filter(Boolean).join(' · ')}</p>`}
    ${isGarbled ? html`<p class="warning">Some characters could not be read. ${cure}</p>` : nothing}
  `;
}

function more(total: number, noun: string): TemplateResult | typeof nothing {
  return total > SHOWN_ROWS ? html`<p class="note">The first ${SHOWN_ROWS} of ${count(total, noun)} are shown.</p>` : nothing;
}

function warnings({ remarks }: Reading): TemplateResult {
  return html`<div class="scroller warnings" role="region" aria-label="Warnings" tabindex="0">
      <ul>
        ${remarks.slice(0, SHOWN_ROWS).map(({ message, source }) => html`<li>${source ? html`<code dir="auto">${source}</code>` : nothing} <span>${message}</span></li>`)}
      </ul>
    </div>
    ${more(remarks.length, 'warning')}`;
}

function table({ words, locale }: Reading): TemplateResult {
  return html`<div class="scroller" role="region" aria-label="Words as they were read" tabindex="0">
      <table>
        <thead><tr><th>Word</th><th>Hint</th><th>Category</th></tr></thead>
        <tbody lang=${locale ?? nothing}>
          ${words.slice(0, SHOWN_ROWS).map(({ text, hint, category }) => html`<tr>${[text, hint, category].map((cell) => html`<td><bdi>${cell}</bdi></td>`)}</tr>`)}
        </tbody>
      </table>
    </div>
    ${more(words.length, 'word')}`;
}

export function showReading(reading: Reading, input: ListInput): void {
  const { remarks, words } = reading;
  render(summary(reading, input), byId('summary', HTMLElement));
  render([remarks.length ? warnings(reading) : nothing, words.length ? table(reading) : nothing], byId('reading', HTMLElement));
}
