import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { graphemes } from '../../../core/text.js';

const MS_PER_CHARACTER = 22;

/** Types a text out. Screen readers get it whole, and so does anyone who prefers less motion. */
export class TypewriterController implements ReactiveController {
  readonly #host: ReactiveElement;
  #characters: string[] = [];
  #shown = 0;
  #timer?: ReturnType<typeof setInterval>;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isTyping(): boolean {
    return this.#shown < this.#characters.length;
  }

  start(text: string): void {
    this.#characters = graphemes(text);
    this.skip();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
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
    const [typed, toCome] = [this.#characters.slice(0, this.#shown).join(''), this.#characters.slice(this.#shown).join('')];
    return html`<span aria-hidden="true" class="typed">${typed}<span class="to-come">${toCome}</span></span><span class="spoken">${typed + toCome}</span>`;
  }
}
