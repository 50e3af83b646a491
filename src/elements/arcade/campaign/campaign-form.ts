import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { CheckedCampaign } from '../../../core/modes/campaign-data.js';
import type { CampaignTerms } from '../../../core/modes/campaign-run.js';
import { entrantOf } from '../../../core/modes/entrants.js';
import type { Player } from '../../../scores.js';
import { primaryButton } from '../../shared/controls.js';
import { fault, field, nameIn, valueOf } from '../shared/fields.js';
import type { ArcadeTranslate } from '../text/types.js';
import { perkPicker } from './perk-picker.js';

export interface CampaignOffer {
  readonly t: ArcadeTranslate;
  readonly data: CheckedCampaign;
  /** A signed-up player is not asked for a name. */
  readonly player?: string | Player;
  readonly start: (terms: CampaignTerms) => void;
}

/** Asks for a name and a perk. */
export class CampaignForm {
  readonly #host: LitElement;
  #name?: string;
  #hasWrongName = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Offers a guest the same name next time. */
  remember({ player }: CampaignTerms): void {
    if (!player.playerId) this.#name = player.name;
  }

  render(offer: CampaignOffer): TemplateResult {
    const { t, data, player } = offer;
    const submit = (): void => this.#submit(offer);
    const isWrong = this.#hasWrongName;
    return html`<div class="panel">
      <h2 tabindex="-1" data-focus lang=${(data.title && data.language) ?? nothing}>${data.title ?? t('campaign')}</h2>
      <p class="centred">${t('campaignAbout')}</p>
      ${typeof player === 'object' ? nothing : field({ name: 'name', label: t('name'), value: this.#name ?? player, isWrong }, submit)}
      ${fault(isWrong && t('badName'))} ${perkPicker(data.perks, t)} ${primaryButton(t('begin'), submit, 'start')}
    </div>`;
  }

  #submit({ player, start }: CampaignOffer): void {
    const { renderRoot } = this.#host;
    const name = typeof player === 'object' ? player.name : nameIn(renderRoot, 'name');
    this.#hasWrongName = !name;
    this.#host.requestUpdate();
    if (!name) return;
    const terms = {
      player: typeof player === 'object' ? entrantOf(player) : { name },
      perk: valueOf(renderRoot, 'perk') || undefined,
    };
    this.remember(terms);
    start(terms);
  }
}
