import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../controls.js';
import { MAX_TITLE_LENGTH, newGameId } from '../game.js';
import { t } from '../homework/text.js';
import { library } from '../library/store.js';
import type { SchoolClass } from '../list.js';
import { language } from '../text.js';
import { View } from '../view.js';
import { namesView } from './names-view.js';
import { withNames } from './pupils.js';
import { readNames } from './read-names.js';

/** Makes or edits a class. When it is saved or cancelled, it fires `maker-close` with the class's id. */
class ClassForm extends View {
  /** The class as it was when the form opened. */
  @property({ attribute: false }) schoolClass: SchoolClass = { id: newGameId(), name: '', pupils: [] };
  @property({ type: Boolean }) cancellable = false;
  #typedNames?: readonly string[];
  #hasFailed = false;

  get #names(): readonly string[] {
    return this.#typedNames ?? this.schoolClass.pupils.map(({ name }) => name);
  }

  protected override render(): TemplateResult {
    const { name, pupils } = this.schoolClass;
    const names = this.#names;
    return html`<form class="stack" @submit=${this.#save}>
      <label>${t('classesName')}<input dir="auto" autocomplete="off" maxlength=${MAX_TITLE_LENGTH} .value=${name} /></label>
      <label>
        ${t('classesPaste')}
        <textarea
          rows="6"
          dir="auto"
          required
          spellcheck="false"
          aria-describedby="classes-help"
          .value=${pupils.map((pupil) => pupil.name).join('\n')}
          @input=${this.#onInput}
        ></textarea>
      </label>
      <p id="classes-help" class="note">${t('classesPasteHelp')}</p>
      <p role="status">${names.length ? t('classesCount', { count: names.length }) : nothing}</p>
      ${names.length ? namesView(names) : nothing}
      <div class="row">
        <button class="button primary">${t('classesSave')}</button>
        ${this.cancellable ? button(t('classesCancel'), () => this.#close()) : nothing}
      </div>
      ${this.#hasFailed ? html`<p class="problem" role="alert">${t('resultsNotKept')}</p>` : nothing}
    </form>`;
  }

  readonly #onInput = ({ target }: Event): void => {
    const box = target as HTMLTextAreaElement;
    this.#typedNames = readNames(box.value, language());
    box.setCustomValidity(this.#typedNames.length ? '' : t('classesPaste'));
    this.requestUpdate();
  };

  readonly #save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const name = this.querySelector('input')?.value.trim() || t('classesUntitled');
    const opened = this.schoolClass;
    const before = new Set(opened.pupils.map((pupil) => pupil.name));
    try {
      await library.updateClass(opened.id, (old = opened) => {
        // Another tab may have added pupils, or renamed the class, while the form was open.
        const added = old.pupils.map((pupil) => pupil.name).filter((one) => !before.has(one));
        return { ...withNames(old, [...this.#names, ...added]), name: name === opened.name ? old.name : name };
      });
      this.#close();
    } catch {
      this.#hasFailed = true;
      this.requestUpdate();
    }
  };

  #close(): void {
    this.dispatchEvent(new CustomEvent('maker-close', { detail: this.schoolClass.id }));
  }
}

customElements.define('maker-class-form', ClassForm);
