import { html, type LitElement, type TemplateResult } from 'lit';
import { FocusController } from '../../shared/focus-controller.js';
import { WordAttributes } from '../../shared/word-attributes.js';

/** The outermost element of a tag's template. It holds the focus while nothing else can. */
export function screenFrame(
  { locale, dir }: { readonly locale: string; readonly dir: string },
  content: unknown,
): TemplateResult {
  return html`<div class="screen" lang=${locale} dir=${dir} tabindex="-1" data-waiting>${content}</div>`;
}

/** A tag that shows one screen after another, and keeps the focus on the one on show. */
export abstract class ScreenElement extends WordAttributes {
  #hasShownPlay = false;

  constructor() {
    super();
    new FocusController(this);
  }

  /** Focuses what the screen on show starts with. */
  override focus(options?: FocusOptions): void {
    const shown = this.#all('[data-focus]').filter((element) => element.getClientRects().length);
    (shown.at(-1) ?? this.#all('[part=retry]')[0] ?? this.#all('.screen')[0])?.focus(options);
  }

  protected override updated(): void {
    if (this.#hasShownPlay || !this.#all('hangman-game,[part=podium]').length) return;
    this.#hasShownPlay = true;
    void this.updateComplete.then(() => this.#takeSpareFocus());
  }

  /** Also waits for the tags inside, which cannot take the focus before they have rendered. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await Promise.all(this.#all('[data-focus]').flatMap(({ updateComplete }) => updateComplete ?? []));
    return settled;
  }

  /** So that typing goes on after a reload. It takes the focus from nothing else, nor from the page around a frame. */
  #takeSpareFocus(): void {
    const { top, bottom } = this.getBoundingClientRect();
    const isSpare = document.activeElement === document.body && (window === window.top || document.hasFocus());
    if (isSpare && bottom > 0 && top < innerHeight) this.focus({ preventScroll: true });
  }

  #all(selector: string): (HTMLElement & Partial<LitElement>)[] {
    return [...(this.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }
}
