import { ref } from 'lit/directives/ref.js';

function scrollTo(element: Element | undefined): void {
  // On the next frame, since a template's elements are not yet in the page when they are made.
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
}

/** Scrolls an element into view when it appears. On a phone, what opens below the keyboard would otherwise go unseen. */
export const intoView = (): unknown => ref(scrollTo);
