// One secret word, as a link. It is not stored.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MAX_WORD_LENGTH, newGame, newGameId } from '../game.js';
import { isLocal, linkTo } from '../outputs/link.js';
import { forPupils } from '../rules.js';
import { language, LANGUAGES } from '../text.js';
import { languageName, View } from '../view.js';
import { t } from './text.js';

const CONFIRMATION_MS = 2500;

export class Challenge extends View {
  @state() private fields = { text: '', hint: '', wordsLang: language() };
  @state() private copied?: 'challengeCopied' | 'challengeSelected';
  #id = newGameId();
  #timer?: ReturnType<typeof setTimeout>;

  #link(): string | undefined {
    const { text, hint, wordsLang } = this.fields;
    const blank = newGame(wordsLang, [{ text, hint: hint.trim() || undefined }]);
    const game = forPupils({ ...blank, id: this.#id, purpose: 'challenge', title: t('challengeGameTitle') });
    return game && linkTo(game);
  }

  readonly #onInput = ({ target }: Event): void => {
    const { name, value } = target as HTMLInputElement;
    // Another word is another game, so that a friend's browser does not resume the last one.
    this.#id = newGameId();
    this.fields = { ...this.fields, [name]: value };
  };

  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.copied = 'challengeCopied';
    } catch {
      // A site without HTTPS has no clipboard, and a browser may refuse it.
      this.querySelector<HTMLInputElement>('[readonly]')?.focus();
      this.copied = 'challengeSelected';
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.copied = undefined), CONFIRMATION_MS);
  }

  #ready(link: string): TemplateResult {
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    return html`<div class="row">
        <label>${t('challengeLink')} <input readonly dir="ltr" .value=${link} @focus=${select} /></label>
        <button class="button primary" aria-live="polite" @click=${(): Promise<void> => this.#copy(link)}>${t(this.copied ?? 'challengeCopy')}</button>
      </div>
      ${isLocal() ? html`<p class="warning">${t('challengeLocal')}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const link = this.#link();
    const option = (tag: string): TemplateResult =>
      html`<option value=${tag} ?selected=${tag === this.fields.wordsLang}>${languageName(tag, language())}</option>`;
    return html`<section class="step stack">
      <p>${t('challengeLead')}</p>
      <div class="fields" @input=${this.#onInput}>
        <label>${t('challengeWord')} <input name="text" dir="auto" maxlength=${MAX_WORD_LENGTH} spellcheck="false" autocomplete="off" autocapitalize="off" /></label>
        <label>${t('challengeHint')} <input name="hint" dir="auto" maxlength=${MAX_WORD_LENGTH} autocomplete="off" /></label>
        <label>${t('challengeLanguage')} <select name="wordsLang">${LANGUAGES.map(option)}</select></label>
      </div>
      <p class="problem" role="status" .textContent=${!link && this.fields.text.trim() ? t('challengeNoLetter') : ''}></p>
      ${link ? this.#ready(link) : nothing}
    </section>`;
  }
}

customElements.define('maker-challenge', Challenge);
