import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { cssVariables } from '../shared/css-variables.js';
import type { Extra, Stage, Step } from './extra.js';

/** Pieces of confetti. */
const PIECES = { first: 60, eachFurtherWin: 20, most: 140 };

export const celebrationStyles: CSSResult = css`
  .confetti {
    position: absolute;
    inset: 0;
    z-index: 1;
    contain: strict;
    pointer-events: none;
    animation: confetti-fade 0.5s 1.5s forwards;
  }
  .confetti i {
    position: absolute;
    top: 55%;
    left: 50%;
    width: 0.55em;
    height: 0.85em;
    background: hsl(calc(var(--tint) * 360) 90% 56%);
    animation:
      confetti-spread 2s cubic-bezier(0.1, 0.8, 0.4, 1) forwards,
      confetti-fall 2s forwards;
  }
  .confetti i:nth-child(3n) {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
  }
  .chip.streak {
    background: #ffd24a;
    color: #3d2b00;
    font-weight: 700;
    animation: pop 0.5s;
  }
  [part='message'] .miss {
    animation: head-shake 0.35s;
  }
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      display: none;
    }
  }
  @keyframes confetti-spread {
    to {
      transform: translateX(calc(var(--side) * 60cqi)) rotate3d(1, var(--side), 0.6, calc(2turn + var(--tint) * 4turn));
    }
  }
  @keyframes confetti-fall {
    0% {
      animation-timing-function: cubic-bezier(0.1, 0.7, 0.4, 1);
    }
    28% {
      translate: 0 calc(var(--lift) * -17em);
      animation-timing-function: ease-in;
    }
    to {
      translate: 0 calc(14em - var(--lift) * 12em);
    }
  }
  @keyframes confetti-fade {
    to {
      opacity: 0;
    }
  }
  @keyframes head-shake {
    25%,
    75% {
      translate: -0.25em;
    }
    50% {
      translate: 0.25em;
    }
  }
`;

function piece(): TemplateResult {
  const angle = Math.random() * Math.PI;
  const reach = Math.sqrt(Math.random());
  return html`<i ${cssVariables({ side: Math.cos(angle) * reach, lift: Math.sin(angle) * reach, tint: Math.random() })}></i>`;
}

/** Confetti for a win, and more of it, with a count, for wins in a row. */
export class Celebration implements Extra {
  readonly styles: CSSResult = celebrationStyles;
  readonly #stage: Stage;
  #streak = 0;
  #confetti?: TemplateResult[];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  onStep(step: Step): void {
    if (step === 'lost') this.#streak = 0;
    if (step === 'start') this.#confetti = undefined;
    if (step !== 'won') return;
    const wins = this.#stage.session()?.state.results.map(({ won }) => won);
    // A host that holds the rounds shows no results, so its wins are counted here.
    this.#streak = wins ? wins.length - 1 - wins.lastIndexOf(false) : this.#streak + 1;
    const length = Math.min(PIECES.first + (this.#streak - 1) * PIECES.eachFurtherWin, PIECES.most);
    this.#confetti = Array.from({ length }, piece);
    this.#stage.host.requestUpdate();
  }

  clue(): unknown {
    const { state, t } = this.#stage;
    if (!this.#confetti || state()?.status !== 'won') return nothing;
    return html`${this.#streak > 1 ? html`<b class="chip streak">${t()('inARow', { count: this.#streak })}</b>` : nothing}
      ${this.#confetti.length ? html`<div class="confetti" aria-hidden="true" @animationend=${this.#sweep}>${this.#confetti}</div>` : nothing}`;
  }

  readonly #sweep = (): void => {
    this.#confetti &&= [];
    this.#stage.host.requestUpdate();
  };
}
