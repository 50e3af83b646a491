import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { button, fileButton } from '../../controls.js';
import type { Game, Row } from '../../game.js';
import { language, LANGUAGES } from '../../text.js';
import { unlessTyping, valueOf } from '../fields.js';
import { setCell } from '../logic/edits.js';
import { loadSuggester, type Suggest } from '../logic/emoji.js';
import { isPictureText } from '../logic/pictures.js';
import { EditorView } from '../editor-view.js';
import { t } from '../text.js';
import { picture } from './row.js';
import { scaleDown } from './scale-down.js';
import { describeTyping } from './undo-bar.js';

/** The hints are likely to be in her language or her pupils'. */
export function suggesterFor({ wordsLang, lang }: Game): Promise<Suggest> {
  const languages = [wordsLang, lang, language()].map((tag) => tag.split('-')[0] ?? '');
  return loadSuggester(languages.filter((tag) => LANGUAGES.includes(tag)));
}

/** Chooses one row's picture. Each choice counts at once. It fires `done` when it closes. */
class PictureDialog extends EditorView {
  @property({ attribute: false }) row!: Row;
  @state() private suggestions: readonly string[] = [];
  @state() private problem?: 'editPictureBadText' | 'editPictureBadFile';
  @query('dialog') private readonly dialog!: HTMLDialogElement;

  protected override firstUpdated(): void {
    this.dialog.showModal();
    void suggesterFor(this.game).then((suggest) => (this.suggestions = suggest(this.row)));
  }

  protected override render(): TemplateResult {
    const { text, image = '' } = this.row;
    return html`<dialog class="picture-dialog" aria-labelledby="picture-title" @drop=${this.#onDrop}
      @close=${(): boolean => this.dispatchEvent(new Event('done'))}>
      <form class="stack" novalidate @submit=${this.#onSubmit}>
        <h3 id="picture-title" tabindex="-1" autofocus>${text ? t('editPictureFor', { word: text }) : t('editPicture')}</h3>
        <div class="chosen-picture">${picture(image)}</div>
        ${this.#renderSuggestions()}
        <label>${t('editPictureText')}
          <input name="picture" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
            .value=${unlessTyping(image.startsWith('data:') ? '' : image)} @input=${this.#onInput} />
        </label>
        <p role="alert" class="problem">${this.problem && t(this.problem)}</p>
        <div class="row">
          ${fileButton(t('editPictureFile'), (file) => this.#takeFile(file), 'image/*')}
          ${image ? button(t('editPictureRemove'), () => this.#remove()) : nothing}
          <button class="button primary">${t('editDone')}</button>
        </div>
      </form>
    </dialog>`;
  }

  #renderSuggestions(): unknown {
    if (!this.suggestions.length) return nothing;
    const choose = (emoji: string): void => {
      this.#choose(emoji);
      this.dialog.close();
    };
    return html`<fieldset>
      <legend>${t('editSuggestions')}</legend>
      <div class="row suggestions">${this.suggestions.map((emoji) => button(emoji, () => choose(emoji)))}</div>
    </fieldset>`;
  }

  #choose(image: string): void {
    this.problem = undefined;
    const { key } = this.row;
    this.editing.typeInto(`image ${key}`, () => setCell(key, 'image', image), describeTyping);
  }

  #remove(): void {
    this.editing.undoable(setCell(this.row.key, 'image', ''), () => t('editPictureRemoved'));
    this.dialog.close();
  }

  #onInput(event: Event): void {
    const text = valueOf(event).trim();
    const isOwnImage = this.row.image?.startsWith('data:');
    if (isPictureText(text) || (!text && !isOwnImage)) this.#choose(text);
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.querySelector<HTMLInputElement>('[name=picture]')?.value.trim();
    if (text && text !== this.row.image && !isPictureText(text)) this.problem = 'editPictureBadText';
    else this.dialog.close();
  }

  #onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.#takeFile(file);
  }

  async #takeFile(file: File): Promise<void> {
    const image = await scaleDown(file).catch(() => undefined);
    if (image) this.#choose(image);
    else this.problem = 'editPictureBadFile';
  }
}

customElements.define('maker-picture', PictureDialog);
