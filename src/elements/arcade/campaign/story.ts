import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { CampaignData } from '../../../core/modes/campaign-data.js';
import type { Campaign } from '../../../core/modes/campaign.js';
import { duration } from '../../text/duration.js';
import type { ArcadeTranslate } from '../text/types.js';
import type { TypewriterController } from './typewriter-controller.js';

/** How far a run has come. */
export function trail(t: ArcadeTranslate, { state: { level }, game }: Campaign, { levels }: CampaignData): TemplateResult {
  const done = game.state.status === 'won' ? level : level - 1;
  const steps = levels.map((_, index) => html`<i class=${index < done ? 'done' : ''}></i>`);
  return html`<p class="trail"><b>${t('level', { level, total: levels.length })}</b>${steps}</p>`;
}

/** A scene or an ending. Its button skips the typing, and after that goes on. */
export function story(
  t: ArcadeTranslate,
  run: Campaign,
  { language }: CampaignData,
  typewriter: TypewriterController,
  onward: () => void,
): TemplateResult {
  const { status } = run.state;
  const afterTyping = status === 'playing' ? 'onward' : 'again';
  const meaning = typewriter.isTyping ? 'skip' : afterTyping;
  const press = typewriter.isTyping ? (): void => typewriter.skip() : onward;
  // A new button for each meaning, so that a double tap on "Skip" is not also a tap on "Continue".
  const button = keyed(
    meaning,
    html`<button type="button" class="primary" part="continue" aria-describedby="story" data-focus @click=${press}>${t(meaning)}</button>`,
  );
  return html`<div class="panel wide">
    ${status === 'playing' ? nothing : html`<h2>${t(status === 'won' ? 'runWon' : 'runLost')}</h2>`}
    <p id="story" part="story" lang=${language ?? nothing} dir="auto" ?hidden=${!run.story}>${typewriter.render()}</p>
    ${status === 'won' ? html`<p class="centred"><b>${t('totalTime', { time: duration(run.seconds) })}</b></p>` : nothing}
    <div class="row">${button}</div>
  </div>`;
}
