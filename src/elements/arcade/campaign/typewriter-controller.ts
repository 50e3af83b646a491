import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { graphemes } from '../../../core/text.js';

const MS_PER_CHARACTER = 22;

/** Types a text out. Screen readers get it whole, and so does anyone who prefers less motion. */
export class TypewriterController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #wanted: () => string;
  #text = '';
  #characters: string[] = [];
  #shown = 0;
  #timer?: ReturnType<typeof setInterval>;

  /** It starts afresh whenever `text` gives another. */
  constructor(host: ReactiveElement, text: () => string) {
    this.#wanted = text;
    this.#host = host;
    host.addController(this);
  }

  get isTyping(): boolean {
    return this.#shown < this.#characters.length;
  }

  hostUpdate(): void {
    const text = this.#wanted();
    if (text === this.#text) return;
    this.#text = text;
    this.#characters = graphemes(text);
    this.skip();
    if (!text || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#shown = 0;
    this.#timer = setInterval(() => {
      if (++this.#shown >= this.#characters.length) this.skip();
      this.#host.requestUpdate();
    }, MS_PER_CHARACTER);
  }

  skip(): void {
    clearInterval(this.#timer);
    this.#shown = this.#characters.length;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.skip();
  }

  /** The text still to come takes up its room, so that nothing moves. */
  render(): TemplateResult {
    const typed = this.#characters.slice(0, this.#shown).join('');
    const toCome = this.#characters.slice(this.#shown).join('');
    return html`<span aria-hidden="true" class="typed">${typed}<span class="to-come">${toCome}</span></span><span class="spoken">${typed + toCome}</span>`;
  }
}
