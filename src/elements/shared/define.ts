import { isOldBrowser } from './old-browser.js';
import { guardPresses } from './press-guard.js';
import { standInFor } from './stand-in.js';

/** Registers a tag unless another copy of the package has done so. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (customElements.get(tag)) return;
  customElements.define(tag, isOldBrowser() ? standInFor(element) : element);
  guardPresses();
}
