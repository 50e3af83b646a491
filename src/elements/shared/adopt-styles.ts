import type { CSSResult } from 'lit';

/** Adds a late part's styles to an element, once. */
export function adoptStyles({ shadowRoot }: Element, styles: CSSResult | undefined): void {
  const sheet = styles?.styleSheet;
  if (sheet && !shadowRoot?.adoptedStyleSheets.includes(sheet)) shadowRoot?.adoptedStyleSheets.push(sheet);
}
