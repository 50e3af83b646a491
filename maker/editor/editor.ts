import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Game } from '../game.js';
import { View } from '../view.js';

export class MakerEditor extends View {
  @property({ attribute: false }) game!: Game;

  protected override render(): TemplateResult {
    return html`${this.game.words.map(({ text }) => html`<p>${text}</p>`)}`;
  }
}

customElements.define('maker-editor', MakerEditor);
