import { html, type TemplateResult } from 'lit';
import { View } from '../view.js';

/**
 * A modal question, which opens when it is added to the page and removes itself once it is closed.
 *
 * @fires maker-assignment - `detail` is the id of the assignment that it made.
 */
export abstract class AssignmentDialog extends View {
  #isMaking = false;

  protected abstract heading(): string;
  protected abstract content(): TemplateResult;
  /** Gives the new assignment's id. */
  protected abstract make(): Promise<string | undefined>;

  protected override render(): TemplateResult {
    return html`<dialog class="assignment-dialog" aria-labelledby="assignment-heading" @close=${(): void => this.remove()}>
      <form class="stack" @submit=${this.#onSubmit}>
        <h2 id="assignment-heading"><bdi>${this.heading()}</bdi></h2>
        ${this.content()}
      </form>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.querySelector('dialog')?.showModal();
    this.querySelector<HTMLElement>('.primary')?.focus();
  }

  protected readonly close = (): void => this.querySelector('dialog')?.close();

  readonly #onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.#isMaking) return;
    this.#isMaking = true;
    // The library reports its own failure to the page.
    const id = await this.make().catch(() => undefined);
    if (id) this.dispatchEvent(new CustomEvent('maker-assignment', { detail: id, bubbles: true }));
    this.close();
  };
}

/** One at a time, also after a double press. */
export function ask(dialog: AssignmentDialog): void {
  const place = document.querySelector('.maker-dialogs');
  if (!place?.childElementCount) place?.append(dialog);
}
