import { css, html, nothing, type CSSResult, type ReactiveController } from 'lit';
import type { GameState } from '../../core/game/types.js';
import { Clock } from '../../core/modes/clock.js';
import { Alarm } from '../shared/alarm.js';
import { primaryButton } from '../shared/controls.js';
import { cssVariables } from '../shared/css-variables.js';
import { fire } from '../shared/events.js';
import { duration } from '../text/duration.js';
import type { Extra, Stage, Step } from './extra.js';

/** The seconds left at which a screen reader is told. */
const MOMENTS = [10, 30, 60];
const NEARLY_UP = 10;
/** A session that another has paused may stand a hair above a whole second. */
const SHORTEST_WAIT_MS = 50;

/** How long after the time is up, or after the typing that ran on past it, a press still counts as meant for the round. */
const LATE_PRESS_MS = 800;
const MOVES = ['hangman-key', 'hangman-solve', 'hangman-reveal', 'input'];

const styles: CSSResult = css`
  [part='clock'] {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  [part='clock']::before {
    content: '';
    width: 1em;
    height: 1em;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: conic-gradient(transparent calc(360deg - var(--left) * 360deg), var(--accent) 0);
  }
  .nearly-up {
    --accent: var(--miss);
  }
`;

/** `time-limit`: shows the time left, and ends the round when there is none. It waits while the board cannot be seen, or the word is unheard. */
export class Countdown implements Extra, ReactiveController {
  readonly styles: CSSResult = styles;
  readonly #stage: Stage;
  /** Times a round that the page holds, whose own clock is out of reach. */
  readonly #ownClock = new Clock();
  #left?: number;
  #hasAskedHost = false;
  #pause?: { readonly clock: object; readonly end: () => void };
  #isOutOfSight = false;
  /** A move starts the clock whatever else is known, since a screen reader needs neither the board in sight nor the voice. */
  #hasMoved = false;
  #lateUntil = 0;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isOutOfSight = !entries.at(-1)?.isIntersecting;
    if (this.#isOutOfSight) this.#hasMoved = false;
    this.#onVisibility();
  });

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.host.addController(this);
    for (const type of MOVES) stage.host.addEventListener(type, this.#onMove, true);
    for (const type of ['click', 'keydown']) stage.host.addEventListener(type, this.#ignoreLatePress, true);
    new Alarm(stage.host, () =>
      this.#left && !this.#pause ? Math.max(SHORTEST_WAIT_MS, (this.#left % 1 || 1) * 1000) : undefined,
    );
  }

  hostConnected(): void {
    this.#sight.observe(this.#stage.host);
    document.addEventListener('visibilitychange', this.#onVisibility);
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    document.removeEventListener('visibilitychange', this.#onVisibility);
    this.#endPause();
  }

  hostUpdate(): void {
    const { session, state, host } = this.#stage;
    this.#setPause();
    if (!this.#limit) this.#left = undefined;
    else this.#left = session()?.game?.checkTime() ?? Math.max(0, this.#limit - this.#ownClock.now() / 1000);
    if (this.#left !== 0 || state()?.status !== 'playing' || this.#hasAskedHost) return;
    this.#hasAskedHost = true;
    fire(host, 'hangman-timeout', {});
  }

  hostUpdated(): void {
    if (!this.#limit) this.#ownClock.set(0);
  }

  onStep(step: Step, { guesses, lostBy }: GameState): void {
    this.#lateUntil = lostBy === 'time' ? Date.now() + LATE_PRESS_MS : 0;
    this.#hasAskedHost = false;
    // Each move says what the host's clock read.
    this.#ownClock.set(guesses.at(-1)?.at ?? 0);
    if (step !== 'start') return;
    this.#hasMoved = false;
    this.#stage.host.requestUpdate();
  }

  clue(): unknown {
    const limit = this.#limit;
    if (!limit || this.#left === undefined) return nothing;
    const t = this.#stage.t();
    const seconds = Math.ceil(this.#left);
    const moment = MOMENTS.find((moment) => seconds <= moment && moment < limit);
    return html`<span part="clock" role="timer" class=${seconds <= NEARLY_UP ? 'nearly-up' : ''} ${cssVariables({ left: seconds / limit })}>${duration(seconds)}</span>
      <span class="spoken" aria-live="polite">${moment ? t('timeLeft', { time: duration(moment) }) : nothing}</span>`;
  }

  /** A stopped clock would be time to think, so the word is hidden meanwhile. */
  cover(): unknown {
    const { t, hasOpenSheet, closeSheet } = this.#stage;
    if (!this.#pause || !hasOpenSheet()) return undefined;
    return html`<div class="card"><h2>${t()('paused')}</h2>${primaryButton(t()('stay'), closeSheet)}</div>`;
  }

  get #limit(): number | undefined {
    const { state, session, host } = this.#stage;
    const round = state();
    if (round?.status !== 'playing') return undefined;
    return round.timeLimit ?? (session() ? undefined : Number(host.timeLimit) || undefined);
  }

  readonly #onVisibility = (): void => {
    this.#setPause();
    this.#stage.host.requestUpdate();
  };

  readonly #onMove = (): void => {
    this.#hasMoved = true;
    if (this.#pause) this.#onVisibility();
  };

  /** The end screen has taken the keys' place and the focus, so a move that comes too late would press its button. */
  readonly #ignoreLatePress = (event: Event): void => {
    if (Date.now() >= this.#lateUntil || !event.isTrusted) return;
    if (event.type === 'click') event.stopImmediatePropagation();
    else if ((event as KeyboardEvent).key.trim().length === 1) this.#lateUntil = Date.now() + LATE_PRESS_MS;
  };

  #setPause(): void {
    const { session, state, hasOpenSheet, holdsClock } = this.#stage;
    const clock = session() ?? this.#ownClock;
    // A host's own limit runs on regardless, and the display must not say otherwise.
    const canWait = !!this.#limit && (!!session() || !state()?.timeLimit);
    const isUnready = !this.#hasMoved && (this.#isOutOfSight || holdsClock());
    const waits = canWait && (hasOpenSheet() || document.hidden || isUnready);
    if (!waits || this.#pause?.clock !== clock) this.#endPause();
    if (waits) this.#pause ??= { clock, end: clock.pause() };
  }

  #endPause(): void {
    this.#pause?.end();
    this.#pause = undefined;
  }
}
