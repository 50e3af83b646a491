import { html, LitElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { chooseLanguage, language, LANGUAGES, languageWatchers } from './text.js';

/** A part of a page. It has no shadow root, so the page's style sheet reaches it, and it follows the page's language. */
export abstract class View extends LitElement {
  readonly #redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    languageWatchers.add(this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    languageWatchers.delete(this.#redraw);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A language's name in another language, by default its own. */
export function languageName(tag: string, inLanguage: string = tag): string {
  const name = new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(inLanguage) + name.slice(1);
}

export function languageSwitch(label: string): TemplateResult {
  const choose = ({ target }: Event): void => chooseLanguage((target as HTMLSelectElement).value);
  return html`<select class="language" aria-label=${label} @change=${choose}>
    ${LANGUAGES.map((tag) => html`<option value=${tag} lang=${tag} .selected=${live(tag === language())}>${languageName(tag)}</option>`)}
  </select>`;
}
