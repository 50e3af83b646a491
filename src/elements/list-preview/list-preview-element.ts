import { html, LitElement, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Alphabet } from '../../core/word.js';
import { checkSize } from '../../core/words/size-limit.js';
import type { ParseOptions } from '../../core/words/word-list.js';
import { given, isOn } from '../shared/attribute-values.js';
import { adoptStyles } from '../shared/adopt-styles.js';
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
import { isAsWritten, otherReadings } from './readings.js';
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
 * @fires hangman-list - The list was accepted. `detail.words`; `detail.locale` if the file names its language; `detail.reading`, the options of a suggestion that was taken.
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

  /** The words' language, which picks its column in a list of several languages. */
  @property({ attribute: 'words-lang' }) wordsLang?: string;

  /** Reads the words as a textbook's notation, such as `petit(e)`. */
  @property({ type: Boolean }) notation?: boolean | string;

  /** The suggestion that is chosen when a new `input` is shown: an earlier `detail.reading`. By default none. */
  @property({ attribute: false }) reading?: ParseOptions;

  /** For a page that shows the words itself: only the warnings and the other readings show, and a choice fires `hangman-list` at once. */
  @property({ type: Boolean }) compact?: boolean | string;

  readonly #language = new LanguageController(this);
  readonly #reading = new Job(this, {
    args: () =>
      [this.input ?? undefined, given(this.alphabet), given(this.encoding), given(this.wordsLang), isOn(this.notation)] as const,
    task: async ([input, alphabet, encoding, locale, notation]): Promise<Draft | undefined> => {
      if (input === undefined) return undefined;
      const draft = new Draft(await contentOf(input), { alphabet, encoding, locale, notation }, this.reading ?? undefined);
      if (draft.error && !draft.choices.length) throw draft.error;
      return draft;
    },
    onError: (error): void => fire(this, 'hangman-error', { error: asHangmanError(error) }),
  });

  /** Moves the focus to the top of the preview. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('section')?.focus(options);
  }

  protected override willUpdate(): void {
    adoptStyles(this, otherReadings.styles);
  }

  protected override render(): unknown {
    if ((this.input ?? undefined) === undefined) return nothing;
    const { t, locale, dir } = this.#language;
    if (isOn(this.compact)) return html`<section tabindex="-1" lang=${locale} dir=${dir}>${this.#renderCompact()}</section>`;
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

  #handOver({ words, locale, reading }: Draft): void {
    fire(this, 'hangman-list', { words, ...(locale && { locale }), ...(!isAsWritten(reading) && { reading }) });
  }

  /** The last draft stays while the next is read, and nothing scrolls, since the owner may be typing. */
  #renderCompact(): unknown {
    const { t } = this.#language;
    const { value: draft, failure } = this.#reading;
    if (failure) {
      const error = asHangmanError(failure.error);
      // The page shows that there are no words.
      return error.code === 'empty-list' ? nothing : html`<p role="alert">${describeError(error, t)}</p>`;
    }
    if (!draft) return nothing;
    const choose = (reading: ParseOptions): void => {
      draft.choose(reading);
      this.requestUpdate();
      this.#handOver(draft);
    };
    return html`<div>${warningList(draft.warnings, t)} ${otherReadings.readingOptions?.(draft, t, choose)}</div>`;
  }

  #renderDraft(draft: Draft, cancel: TemplateResult): TemplateResult {
    const { t } = this.#language;
    const { words, error, isAsking } = draft;
    const use = (): void => this.#handOver(draft);
    const swap = (): void => {
      draft.swap();
      this.requestUpdate();
    };
    const reading = html`${otherReadings.readingOptions?.(draft, t, (chosen) => draft.choose(chosen))}
      <h2 aria-live="polite">${t('listCount', { count: words.length })}</h2>
      ${error ? html`<p role="alert">${describeError(error, t)}</p>` : nothing}
      ${firstRows(words, t)} ${warningList(draft.warnings, t)} ${roleFields(draft, t)}
      ${draft.canSwap ? html`<div class="row">${button(t('listSwap'), swap)}</div>` : nothing}`;
    return html`${encodingQuestion(draft, t)} ${isAsking ? nothing : reading}
      <div class="row">
        <button type="button" class="primary" ?disabled=${isAsking || !words.length} @click=${use}>${t('useList')}</button>
        ${cancel}
      </div>`;
  }
}
