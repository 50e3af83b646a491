import { html, LitElement, type TemplateResult } from 'lit';
import { LanguageController } from '../text/language-controller.js';

/** An element that only says that the browser is too old. It has the methods of `element`, and they do nothing. */
export function standInFor(element: CustomElementConstructor): CustomElementConstructor {
  class StandIn extends LitElement {
    readonly #language = new LanguageController(this);

    protected override render(): TemplateResult | undefined {
      const { t, locale, dir, isWaiting } = this.#language;
      if (isWaiting) return undefined;
      return html`<p part="error" role="alert" lang=${locale} dir=${dir}>${t('oldBrowser')}</p>`;
    }
  }

  for (let level: unknown = element.prototype; level instanceof LitElement; level = Object.getPrototypeOf(level)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(level as object))) {
      const isMissing = typeof value === 'function' && !(name in StandIn.prototype);
      if (isMissing) Object.assign(StandIn.prototype, { [name]: (): Promise<void> => Promise.resolve() });
    }
  }
  return StandIn;
}
