import type { ReactiveController, ReactiveElement } from 'lit';
import { checkLocale } from '../../core/checks.js';
import { memoize } from './memoize.js';
import { directionOf } from '../../locales/message.js';
import { arrivalWatchers } from '../shared/parts.js';
import { awaitsLateText, awaitsText, textLocale, translator, type GameText, type Translate } from './translate.js';

const canonical = memoize((lang: string): string => {
  try {
    return checkLocale(lang);
  } catch {
    return 'en';
  }
});

/** Follows the `lang` that an element inherits, through shadow roots too. */
export class LanguageController<English = GameText> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #override: () => string | undefined;
  readonly #refresh = (): void => {
    this.#host.requestUpdate();
  };
  readonly #observer = new MutationObserver(this.#refresh);

  constructor(host: ReactiveElement, override: () => string | undefined = (): undefined => undefined) {
    this.#host = host;
    this.#override = override;
    host.addController(this);
  }

  /** The page's language where the element stands. A tag that is no tag counts as English. */
  get inherited(): string {
    const lang = this.#scopes.map((scope) => scope.closest('[lang]')?.getAttribute('lang')).find(Boolean);
    return canonical(lang ?? 'en');
  }

  /** The language that the text comes out in. */
  get locale(): string {
    const wanted = this.#override() ?? this.inherited;
    awaitsText(wanted);
    return textLocale(wanted);
  }

  get t(): Translate<English> {
    return translator(this.locale);
  }

  /** True while the text is being fetched, when English would only flash by. */
  get isWaiting(): boolean {
    return awaitsText(this.#override() ?? this.inherited);
  }

  /** Sends for the text of the sheets and the errors, and is true until it is there. */
  get awaitsLateText(): boolean {
    return awaitsLateText(this.#override() ?? this.inherited);
  }

  get dir(): 'ltr' | 'rtl' {
    return directionOf(translator(this.locale)('again'));
  }

  hostConnected(): void {
    for (const scope of this.#scopes) this.#observer.observe(scope.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    arrivalWatchers.add(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    arrivalWatchers.delete(this.#refresh);
  }

  /** The element, and the host of each shadow root around it. */
  get #scopes(): Element[] {
    const scopes: Element[] = [];
    for (let scope: Element | undefined = this.#host; scope; scope = hostOf(scope)) scopes.push(scope);
    return scopes;
  }
}

function hostOf(element: Element): Element | undefined {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? root.host : undefined;
}
