import type { ReactiveElement } from 'lit';
import { isOldBrowser } from './old-browser.js';
import { guardPresses } from './press-guard.js';
import { standInFor } from './stand-in.js';

/** Registers a tag unless another copy of the package has done so. */
export function define(tag: string, element: CustomElementConstructor & Pick<typeof ReactiveElement, 'addInitializer'>): void {
  if (customElements.get(tag)) return;
  element.addInitializer(guardPresses);
  // The maker's pages ask for the guard on their own buttons too.
  if (typeof document !== 'undefined') document.querySelectorAll('[data-press-guard]').forEach(guardPresses);
  customElements.define(tag, isOldBrowser() ? standInFor(element) : element);
}
