import { property } from 'lit/decorators.js';
import type { Game } from '../game.js';
import { View } from '../view.js';

/** The things to take away. */
export class Share extends View {
  @property({ attribute: false }) game?: Game;
}

customElements.define('maker-share', Share);
