// The frame of an arcade tag, and where its focus goes. A tag also needs a `FocusController`, and calls `focusScreen` from
// `focus()` and `innerUpdates` from `getUpdateComplete()`.
import { html, type LitElement, type TemplateResult } from 'lit';

/** The outermost element of a tag's template. It holds the focus while nothing else can. */
export function screenFrame(
  { locale, dir }: { readonly locale: string; readonly dir: string },
  content: unknown,
): TemplateResult {
  return html`<div class="screen" lang=${locale} dir=${dir} tabindex="-1" data-waiting>${content}</div>`;
}

/** Focuses the last thing on show that is marked `data-focus`, else a "try again" button, else the frame. */
export function focusScreen({ shadowRoot }: Element, options?: FocusOptions): void {
  const all = (selector: string): HTMLElement[] => [...(shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
  const shown = all('[data-focus]').filter((element) => element.getClientRects().length);
  (shown.at(-1) ?? all('[part=retry]')[0] ?? all('.screen')[0])?.focus(options);
}

/** Waits for the tags inside that are marked `data-focus`, which cannot take the focus before they have rendered. */
export async function innerUpdates({ shadowRoot }: Element): Promise<void> {
  const children = shadowRoot?.querySelectorAll<Element & Partial<LitElement>>('[data-focus]') ?? [];
  await Promise.all([...children].flatMap(({ updateComplete }) => updateComplete ?? []));
}
