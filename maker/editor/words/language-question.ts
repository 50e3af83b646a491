import { html, nothing, type PropertyValues } from 'lit';
import { button } from '../../controls.js';
import { language } from '../../text.js';
import { languageName } from '../../view.js';
import { EditorView } from '../editor-view.js';
import { set } from '../logic/edits.js';
import { isGarbled } from '../logic/faults.js';
import { misfitOf, type Misfit } from '../logic/language-fit.js';
import { t } from '../text.js';

const LETTERS_SHOWN = 6;

/** Asks for the words' language when their letters do not fit it, since it decides the keys and which accents count. */
class LanguageQuestion extends EditorView {
  #misfit?: Misfit;
  /** The language and letters that she has answered for. */
  #answered?: string;

  get #subject(): string {
    return [this.game.wordsLang, ...(this.#misfit?.letters ?? [])].sort().join();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { words, wordsLang } = this.game;
    const before = changed.get('game');
    if (!changed.has('game') || (before?.words === words && before.wordsLang === wordsLang)) return;
    this.#misfit =
      misfitOf(words, wordsLang) &&
      misfitOf(
        words.filter((word) => !isGarbled(word)),
        wordsLang,
      );
  }

  protected override render(): unknown {
    const misfit = this.#misfit;
    if (!misfit || this.#answered === this.#subject) return nothing;
    const { wordsLang } = this.game;
    const nameOf = (tag: string): string => languageName(tag, language());
    return html`<div class="language-question warning stack" role="group" aria-labelledby="which-language">
      <p id="which-language" role="status">${t('editWhichLanguage', { letters: misfit.letters.slice(0, LETTERS_SHOWN).join(', ') })}</p>
      <div class="row">
        ${misfit.languages.map((tag) => button(nameOf(tag), () => this.#choose(tag)))}
        ${button(t('editKeepLanguage', { language: nameOf(wordsLang) }), () => this.#choose(wordsLang))}
      </div>
    </div>`;
  }

  #choose(wordsLang: string): void {
    this.editing.picked = wordsLang;
    this.editing.change(set({ wordsLang }));
    this.game = this.editing.game;
    this.#misfit = misfitOf(this.game.words, wordsLang);
    this.#answered = this.#subject;
    // The buttons are about to go, and would take the focus with them.
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
  }
}

customElements.define('maker-language-question', LanguageQuestion);
