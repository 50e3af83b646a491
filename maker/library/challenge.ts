// One secret word, as a link. It is not stored.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MAX_WORD_LENGTH, newGame, newGameId } from '../game.js';
import '../outputs/copy-field.js';
import { isLocal, linkTo } from '../outputs/link.js';
import { forPupils } from '../rules.js';
import { hanIn } from '../editor/logic/faults.js';
import { WORD_LANGUAGES } from '../editor/logic/word-languages.js';
import { languageOptions } from '../editor/set-up/languages.js';
import { hanAdvice } from '../editor/text.js';
import { language } from '../text.js';
import { View } from '../view.js';
import { t } from './text.js';

function problemWith(word: string): string {
  if (hanIn(word)) return hanAdvice(word);
  return word && t('challengeNoLetter');
}

export class Challenge extends View {
  @state() private fields = { text: '', hint: '', wordsLang: language() };
  #id = newGameId();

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

  #ready(link: string): TemplateResult {
    return html`<h3>${t('challengeLink')}</h3>
      <div class="share-row">
        <maker-copy-field primary .value=${link} .label=${t('challengeLink')} .action=${t('challengeCopy')}></maker-copy-field>
      </div>
      ${isLocal() ? html`<p class="warning">${t('challengeLocal')}</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const link = this.#link();
    const option = ([tag, name]: [string, string]): TemplateResult =>
      html`<option value=${tag} ?selected=${tag === this.fields.wordsLang}>${name}</option>`;
    return html`<section class="step stack">
      <p>${t('challengeLead')}</p>
      <div class="fields" @input=${this.#onInput}>
        <label>${t('challengeWord')} <input name="text" dir="auto" maxlength=${MAX_WORD_LENGTH} spellcheck="false" autocomplete="off" autocapitalize="off" /></label>
        <label>${t('challengeHint')} <input name="hint" dir="auto" maxlength=${MAX_WORD_LENGTH} autocomplete="off" /></label>
        <label>${t('challengeLanguage')} <select name="wordsLang">${languageOptions(WORD_LANGUAGES, this.fields.wordsLang).map(option)}</select></label>
      </div>
      <p class="problem" role="status" .textContent=${link ? '' : problemWith(this.fields.text.trim())}></p>
      ${link ? this.#ready(link) : nothing}
    </section>`;
  }
}

customElements.define('maker-challenge', Challenge);
