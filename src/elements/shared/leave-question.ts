import { html, type TemplateResult } from 'lit';
import type { Translate } from '../text/translate.js';
import { button, primaryButton } from './controls.js';
import { intoView } from './into-view.js';

export interface Answers {
  readonly stay: () => void;
  readonly leave: () => void;
}

/** What every mode asks before a player gives up a round that was begun, or a series. */
export function leaveQuestion(t: Translate, stake: 'round' | 'series', { stay, leave }: Answers): TemplateResult {
  const onKeydown = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') stay();
  };
  return html`<div class="panel sheet question" role="alertdialog" aria-labelledby="question" ${intoView()} @keydown=${onKeydown}>
    <h2 id="question" tabindex="-1" data-focus>${t(stake === 'round' ? 'leaveQuestion' : 'leaveSeries')}</h2>
    <div class="row">${primaryButton(t('stay'), stay)} ${button(t('leave'), leave)}</div>
  </div>`;
}
