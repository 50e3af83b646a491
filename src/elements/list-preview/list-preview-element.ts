import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Alphabet } from '../../core/word.js';
import { checkSize } from '../../core/words/size-limit.js';
import { given } from '../shared/attribute-values.js';
import { baseStyles } from '../shared/base.styles.js';
import { button } from '../shared/controls.js';
import { controlStyles } from '../shared/controls.styles.js';
import { fire } from '../shared/events.js';
import { intoView } from '../shared/into-view.js';
import { Job } from '../shared/job.js';
import { asHangmanError, describeError } from '../text/describe-error.js';
import { LanguageController } from '../text/language-controller.js';
import { Draft } from './draft.js';
import { listPreviewStyles } from './list-preview.styles.js';
import { encodingQuestion, firstRows, roleFields, warningList } from './views.js';

type Input = Blob | BufferSource | string;

async function contentOf(input: Input): Promise<string | Uint8Array> {
  if (typeof input === 'string') return input;
  const blob = new Blob([input]);
  checkSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * Shows how a list was read, lets its owner correct that, and hands over the words.
 *
 * @tag hangman-list-preview
 * @fires hangman-list - The list was accepted. `detail.words`, and `detail.locale` if the file names its language.
 * @fires hangman-cancel - The list, or the message about it, was dismissed.
 * @fires hangman-error - The input cannot be read as a list. `detail.error` is a `HangmanError`.
 */
export class HangmanListPreviewElement extends LitElement {
  static override styles: CSSResultGroup = [baseStyles, controlStyles, listPreviewStyles];

  /** A file, its bytes or its text. Nothing is shown without it. */
  @property({ attribute: false }) input?: Blob | BufferSource | string;

  /** The letters to guess, where the built-in keys lack them. */
  @property() alphabet?: Alphabet;

  /** The encoding to try first. Default UTF-8. */
  @property() encoding?: string;

  readonly #language = new LanguageController(this);
  readonly #reading = new Job(this, {
    args: () => [this.input ?? undefined, given(this.alphabet), given(this.encoding)] as const,
    task: async ([input, alphabet, encoding]): Promise<Draft | undefined> => {
      if (input === undefined) return undefined;
      const draft = new Draft(await contentOf(input), { alphabet, encoding });
      if (draft.error) throw draft.error;
      return draft;
    },
    onError: (error): void => fire(this, 'hangman-error', { error: asHangmanError(error) }),
  });

  /** Moves the focus to the top of the preview. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('section')?.focus(options);
  }

  protected override render(): unknown {
    if ((this.input ?? undefined) === undefined) return nothing;
    const { t, locale, dir } = this.#language;
    const { result, failure } = this.#reading;
    const cancel = button(t('listCancel'), this.#cancel);
    let content: TemplateResult = html`<p>${t('loading')}</p>`;
    if (result) content = this.#renderDraft(result, cancel);
    if (failure)
      content = html`<p role="alert">${describeError(asHangmanError(failure.error), t)}</p><div class="row">${cancel}</div>`;
    // Keyed, so that each reading scrolls into view and starts with no answer chosen.
    return html`<section tabindex="-1" lang=${locale} dir=${dir} @change=${this.#refresh} @keydown=${this.#onKeydown}>
      ${keyed(result ?? failure?.error, html`<div ${intoView()}>${content}</div>`)}
    </section>`;
  }

  readonly #refresh = (): void => this.requestUpdate();

  readonly #cancel = (): void => fire(this, 'hangman-cancel', {});

  readonly #onKeydown = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') this.#cancel();
  };

  #renderDraft(draft: Draft, cancel: TemplateResult): TemplateResult {
    const { t } = this.#language;
    const { words, locale, isAsking } = draft;
    const use = (): void => fire(this, 'hangman-list', locale ? { words, locale } : { words });
    const swap = (): void => {
      draft.swap();
      this.requestUpdate();
    };
    const reading = html`<h2 aria-live="polite">${t('listCount', { count: words.length })}</h2>
      ${firstRows(words, t)} ${warningList(draft.warnings, t)} ${roleFields(draft, t)}
      ${draft.canSwap ? html`<div class="row">${button(t('listSwap'), swap)}</div>` : nothing}`;
    return html`${encodingQuestion(draft, t)} ${isAsking ? nothing : reading}
      <div class="row">
        <button type="button" class="primary" ?disabled=${isAsking || !words.length} @click=${use}>${t('useList')}</button>
        ${cancel}
      </div>`;
  }
}
