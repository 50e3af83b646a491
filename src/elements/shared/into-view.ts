import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

class IntoView extends Directive {
  #hasScrolled = false;

  override render(): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart): typeof noChange {
    // On the next frame, since a template's elements are not yet in the page when they are made.
    if (!this.#hasScrolled) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
    this.#hasScrolled = true;
    return noChange;
  }
}

/** Scrolls an element into view when it appears. On a phone, what opens below the keyboard would otherwise go unseen. */
export const intoView = directive(IntoView);
