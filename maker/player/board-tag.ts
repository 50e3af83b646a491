import type { Session } from 'hangman-elements';
import { html, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import { language } from '../text.js';

export interface Extras {
  /** For the end screen's slots. */
  readonly slotted?: unknown;
  readonly ignoresPageKeys?: boolean;
}

export function boardTag(game: Game, session: Session | undefined, { slotted, ignoresPageKeys }: Extras = {}): TemplateResult {
  return html`<hangman-game
    class=${game.purpose}
    lang=${language()}
    .session=${session}
    .keyScope=${ignoresPageKeys ? undefined : 'page'}
    .picture=${game.picture}
    .hints=${game.hints}
    .reveals=${game.reveals}
    .speak=${game.speak}
    .sounds=${game.sounds}
    >${slotted}</hangman-game
  >`;
}
