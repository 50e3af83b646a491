import { nothing, type ElementPart } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { GameState } from '../../../core/game/types.js';

class ReleasesSession extends AsyncDirective {
  #game?: Element & { state?: GameState | null };

  override update({ element }: ElementPart): unknown {
    this.#game = element;
    return this.render();
  }

  override render(): unknown {
    return nothing;
  }

  protected override disconnected(): void {
    if (this.#game) this.#game.state = null;
  }

  protected override reconnected(): void {
    if (this.#game) this.#game.state = undefined;
  }
}

/** A session outlives its board. Without this, a board that a story has replaced would still say the next word, or stop its clock. */
export const releasesSession: () => unknown = directive(ReleasesSession);
