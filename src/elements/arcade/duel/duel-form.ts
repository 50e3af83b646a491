import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { DuelTerms } from '../../../core/modes/duel-match.js';
import { SIDES } from '../../../core/modes/duel-state.js';
import { isSameName } from '../../../core/names.js';
import type { Difficulty } from '../../../core/word.js';
import { DIFFICULTIES } from '../../../core/word.js';
import { primaryButton } from '../../shared/controls.js';
import { select } from '../../shared/form-controls.js';
import { fault, field, nameIn } from '../shared/fields.js';
import type { ArcadeTranslate } from '../text/types.js';

export interface DuelOffer {
  readonly t: ArcadeTranslate;
  readonly names: readonly string[];
  readonly hasComputer: boolean;
  readonly start: (names: readonly string[], computer?: Difficulty) => void;
}

/** Asks who plays. */
export class DuelForm {
  readonly #host: LitElement;
  #names: readonly string[] = [];
  #computer?: Difficulty;
  #fault?: { readonly side: number; readonly message: 'badName' | 'sameName' };

  constructor(host: LitElement) {
    this.#host = host;
  }

  /** Offers the same players next time. */
  remember({ players, computer }: DuelTerms): void {
    this.#names = players.slice(0, computer ? 1 : 2).map(({ name }) => name);
    this.#computer = computer;
  }

  render(offer: DuelOffer): TemplateResult {
    const { t, names, hasComputer } = offer;
    const computer = hasComputer ? this.#computer : undefined;
    const strengths = DIFFICULTIES.map((name) => [name, `${t('computer')}: ${t(name)}`] as const);
    const choose = (choice: string): void => {
      this.#computer = DIFFICULTIES.find((name) => name === choice);
      this.#fault = undefined;
      this.#host.requestUpdate();
    };
    const submit = (): void => this.#submit(offer, computer);
    const fields = SIDES.slice(0, computer ? 1 : 2).map((side) => {
      const label = t('player', { number: side + 1 });
      const value = this.#names[side] ?? names[side];
      return field({ name: `name${side}`, label, value, isWrong: side === this.#fault?.side }, submit);
    });
    return html`<div class="panel">
      <h2 tabindex="-1" data-focus>${t('duel')}</h2>
      <p class="centred">${t('duelAbout')}</p>
      ${hasComputer ? select(t('opponent'), [['', t('person')], ...strengths], computer ?? '', choose) : nothing}
      <div class="fields">${fields}</div>
      ${fault(this.#fault && t(this.#fault.message))} ${primaryButton(t('begin'), submit, 'start')}
    </div>`;
  }

  #submit({ t, start }: DuelOffer, computer?: Difficulty): void {
    const { renderRoot } = this.#host;
    const one = nameIn(renderRoot, 'name0', t('player', { number: 1 }));
    const two = computer ? t('computer') : nameIn(renderRoot, 'name1', t('player', { number: 2 }));
    this.#fault = undefined;
    this.#host.requestUpdate();
    if (!one || !two) this.#fault = { side: one ? 1 : 0, message: 'badName' };
    else if (isSameName(one, two)) this.#fault = { side: computer ? 0 : 1, message: 'sameName' };
    else start([one, two], computer);
  }
}
