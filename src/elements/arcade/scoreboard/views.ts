import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerStats, TableKind, TableRow } from '../../../scores.js';
import { cssVariables } from '../../shared/css-variables.js';
import { duration } from '../../text/duration.js';
import type { ArcadeTranslate } from '../text/types.js';

const empty = (t: ArcadeTranslate): TemplateResult => html`<p class="sheet placeholder">${t('empty')}</p>`;

export function table(kind: TableKind, rows: readonly TableRow[], locale: string, t: ArcadeTranslate): TemplateResult {
  if (!rows.length) return empty(t);
  const hasScores = kind !== 'fastest';
  const dates = new Intl.DateTimeFormat(locale, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });
  const row = ({ name, score, seconds, at }: TableRow, index: number): TemplateResult =>
    html`<tr>
      <td>${index + 1}</td>
      <th scope="row"><bdi>${name || t('guest')}</bdi> <time class="quiet">${dates.format(at)}</time></th>
      ${hasScores ? html`<td><b>${score.toLocaleString(locale)}</b></td>` : nothing}
      <td>${duration(seconds)}</td>
    </tr>`;
  const columns = hasScores ? (['rank', 'name', 'score', 'time'] as const) : (['rank', 'name', 'time'] as const);
  return html`<table class=${kind === 'latest' ? '' : 'ranked'} aria-label=${t(kind)}>
    <thead><tr>${columns.map((column) => html`<th scope="col">${t(column)}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>`;
}

export function personal({ played, won, streak, bestStreak, recent }: PlayerStats, t: ArcadeTranslate): TemplateResult {
  const figures = [
    ['winsLabel', won],
    ['played', played],
    ['streakLabel', streak],
    ['bestStreak', bestStreak],
  ] as const;
  const most = Math.max(5, ...recent.map(({ misses }) => misses));
  const bars = recent.map(
    ({ won, misses }) =>
      html`<li>${misses}<i class=${won ? 'won' : ''} ${cssVariables({ share: misses / most })}></i><span class="spoken"> ${t(won ? 'won' : 'lost')}</span></li>`,
  );
  return html`<dl>${figures.map(([label, value]) => html`<div class="sheet"><dt>${t(label)}</dt><dd>${value}</dd></div>`)}</dl>
    <h3>${t('misses')}</h3>
    ${bars.length ? html`<ol part="chart" aria-label=${t('misses')}>${bars}</ol>` : empty(t)}`;
}
