import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { HangmanGame } from '../../../core/game/hangman-game.js';
import { prospectOf } from '../../../core/modes/points.js';
import { duration } from '../../text/duration.js';
import type { ArcadeTranslate } from '../text/types.js';

const SECOND = 1000;
/** A paused clock may stand just short of a second, and must not be asked without rest. */
const SHORTEST_WAIT = 100;

/** Redraws itself alone as the seconds pass, so that the board is left in peace. */
class Meter extends AsyncDirective {
  #timer?: ReturnType<typeof setTimeout>;
  #redraw?: () => void;

  override render(t: ArcadeTranslate, game: HangmanGame): TemplateResult {
    const { elapsed, points } = prospectOf(game);
    this.#redraw = (): void => this.setValue(this.render(t, game));
    clearTimeout(this.#timer);
    if (this.isConnected) this.#timer = setTimeout(this.#redraw, Math.max(SHORTEST_WAIT, SECOND - (elapsed % SECOND)));
    // With a time limit the board has a clock, and a second that runs the other way would confuse.
    const clock = game.state.timeLimit ? nothing : html`<span class="quiet">${duration(Math.floor(elapsed / SECOND))}</span>`;
    return html`<p part="meter" role="timer">${clock} <b>${t('points', { count: points })}</b></p>`;
  }

  protected override disconnected(): void {
    clearTimeout(this.#timer);
  }

  protected override reconnected(): void {
    this.#redraw?.();
  }
}

const ticking = directive(Meter);

/** A round's time so far, and the points that a win now would bring. `undefined` unless the round is in play. */
export function meter(t: ArcadeTranslate, game: HangmanGame | undefined): unknown {
  return game?.state.status === 'playing' ? ticking(t, game) : undefined;
}
