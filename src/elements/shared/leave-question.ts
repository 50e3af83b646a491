import { html, type TemplateResult } from 'lit';
import type { Translate } from '../text/translate.js';
import { button, primaryButton } from './controls.js';
import { intoView } from './into-view.js';

export interface Answers {
  readonly stay: () => void;
  readonly leave: () => void;
}

/** Asks before something is lost. Staying is the main button, and Escape. */
export function question(text: string, stayLabel: string, leaveLabel: string, { stay, leave }: Answers): TemplateResult {
  const onKeydown = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') stay();
  };
  return html`<div class="panel sheet question" role="alertdialog" aria-labelledby="question" ${intoView()} @keydown=${onKeydown}>
    <h2 id="question" tabindex="-1" data-focus>${text}</h2>
    <div class="row">${primaryButton(stayLabel, stay)} ${button(leaveLabel, leave)}</div>
  </div>`;
}

/** What every mode asks before a player gives up a round that was begun, or a series. */
export function leaveQuestion(t: Translate, stake: 'round' | 'series', answers: Answers): TemplateResult {
  return question(t(stake === 'round' ? 'leaveQuestion' : 'leaveSeries'), t('stay'), t('leave'), answers);
}
