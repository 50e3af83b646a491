import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, singleClick } from '../controls.js';
import { newGameId } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { t } from '../homework/text.js';
import { LibraryView } from '../library/library-view.js';
import { library } from '../library/store.js';
import type { List, SchoolClass } from '../list.js';
import { language } from '../text.js';
import './class-form.js';
import { namesView } from './names-view.js';
import './spellings.js';
import { termView } from './term-table.js';
import { termOf } from './term.js';

const blankClass = (): SchoolClass => ({ id: newGameId(), name: '', pupils: [] });

/** The teacher's classes, each with its table of pupils by weeks. */
class Classes extends LibraryView {
  #classes?: readonly SchoolClass[];
  #lists: readonly List[] = [];
  #handIns: readonly HandIn[] = [];
  /** The class whose form is open. It is not stored yet if it is new. */
  #edited?: SchoolClass;
  #deleted?: SchoolClass;
  #hasFailed = false;
  #latestLoad = 0;

  protected override async load(): Promise<void> {
    const request = ++this.#latestLoad;
    const [classes, lists, handIns] = await Promise.all([library.classes(), library.lists(), library.allHandIns()]);
    if (request !== this.#latestLoad) return;
    this.#classes = [...classes].sort((one, other) => one.name.localeCompare(other.name, language(), { numeric: true }));
    this.#lists = lists;
    this.#handIns = handIns;
    if (!classes.length) this.#edited ??= blankClass();
    this.requestUpdate();
  }

  protected override render(): unknown {
    if (!this.#classes) return nothing;
    const edited = this.#edited;
    const isNew = edited && !this.#classes.some(({ id }) => id === edited.id);
    return html`<div class="results-news" role="status">${this.#newsView()}</div>
      ${repeat(
        isNew ? [...this.#classes, edited] : this.#classes,
        ({ id }) => id,
        (one) =>
          html`<section class="step results-card" id="class-${one.id}">
            ${one.id === edited?.id ? this.#formView(edited) : this.#classView(one)}
          </section>`,
      )}
      ${edited ? nothing : html`<p class="row">${button(t('classesNew'), () => this.#edit(blankClass()))}</p>`}`;
  }

  #newsView(): unknown {
    const deleted = this.#deleted;
    const undo =
      deleted &&
      html`<p class="results-plain results-bar">
        ${t('classesDeleted', { name: deleted.name })} ${button(
          t('resultsUndo'),
          singleClick(() => this.#restore(deleted)),
        )}
      </p>`;
    return [undo, this.#hasFailed ? html`<p class="results-caution">${t('resultsNotKept')}</p>` : nothing];
  }

  #formView(edited: SchoolClass): TemplateResult {
    const form = html`<maker-class-form
      .schoolClass=${edited}
      ?cancellable=${Boolean(this.#classes?.length)}
      @maker-close=${(): Promise<void> => this.#show(edited)}
    ></maker-class-form>`;
    return html`<h2><bdi>${edited.name || t('classesNew')}</bdi></h2>
      ${keyed(edited.id, form)}`;
  }

  #classView(schoolClass: SchoolClass): TemplateResult {
    const term = termOf(schoolClass, this.#lists, this.#handIns, language());
    const unlisted = term.rows.filter(({ isListed }) => !isListed).map(({ name }) => name);
    const empty = html`${namesView(term.rows.map(({ name }) => name))}
      <p class="results-empty">${t('classesNoWeeks')}</p>`;
    const actions = html`<div class="row">
      ${button(
        t('classesEdit'),
        singleClick(() => this.#edit(schoolClass)),
      )}
      ${button(
        t('classesDelete'),
        singleClick(() => this.#delete(schoolClass)),
      )}
    </div>`;
    return html`<div class="results-bar">
        <div>
          <h2 tabindex="-1"><bdi>${schoolClass.name}</bdi></h2>
          <p class="results-soft">${t('classesCount', { count: schoolClass.pupils.length })}</p>
        </div>
        ${this.#edited ? nothing : actions}
      </div>
      ${term.weeks.length ? termView(schoolClass, term) : empty}
      <maker-spellings .schoolClass=${schoolClass} .unlisted=${unlisted}></maker-spellings>`;
  }

  async #edit(schoolClass: SchoolClass): Promise<void> {
    this.#edited = schoolClass;
    await this.#focus('form input');
  }

  async #show({ id }: SchoolClass): Promise<void> {
    this.#edited = undefined;
    await this.#focus(`#class-${CSS.escape(id)} h2`, 'button');
  }

  /** Its assignments keep its id, so Undo brings the table back too. */
  async #delete(schoolClass: SchoolClass): Promise<void> {
    if (await this.#store(schoolClass.id, () => undefined)) this.#deleted = schoolClass;
    await this.#focus('[role=status] button');
  }

  async #restore(deleted: SchoolClass): Promise<void> {
    if (await this.#store(deleted.id, (old) => old ?? deleted)) this.#deleted = undefined;
    await this.#show(deleted);
  }

  async #store(id: string, change: (old: SchoolClass | undefined) => SchoolClass | undefined): Promise<boolean> {
    this.#hasFailed = await library.updateClass(id, change).then(
      () => false,
      () => true,
    );
    return !this.#hasFailed;
  }

  /** Draws what is stored, and focuses the first of the selectors that is there. */
  async #focus(...selectors: string[]): Promise<void> {
    await this.load();
    await this.updateComplete;
    selectors.flatMap((selector) => this.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
  }
}

customElements.define('maker-classes', Classes);
