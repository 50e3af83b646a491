import { html, nothing, type TemplateResult } from 'lit';
import { numberField } from '../fields.js';
import { t } from '../text.js';

export const PAGE_LENGTH = 20;

export const pageOf = (rowIndex: number): number => Math.floor(Math.max(rowIndex, 0) / PAGE_LENGTH);

/** Pages count from 0, and are shown from 1. */
export function pager(page: number, total: number, turnTo: (page: number) => void): TemplateResult | typeof nothing {
  const lastPage = pageOf(total - 1);
  if (!lastPage) return nothing;
  const turn = (label: string, sign: string, target: number): TemplateResult => {
    const isThere = target >= 0 && target <= lastPage;
    return html`<button type="button" class="button" aria-label=${label} aria-disabled=${isThere ? 'false' : 'true'}
      @click=${(): void => turnTo(isThere ? target : page)}>${sign}</button>`;
  };
  const range = { first: page * PAGE_LENGTH + 1, last: Math.min((page + 1) * PAGE_LENGTH, total), total };
  return html`<div class="pager">
    ${turn(t('editPrevious'), '‹', page - 1)}
    ${numberField({ label: t('editPage'), value: page + 1, min: 1, max: lastPage + 1, take: (number = 1) => turnTo(number - 1) })}
    ${turn(t('editNext'), '›', page + 1)}
    <span class="note" role="status">${t('editRange', range)}</span>
  </div>`;
}
