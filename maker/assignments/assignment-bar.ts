// On a game's page: the other assignments of its list, and its class.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Draft } from '../library/draft.js';
import { LibraryView } from '../library/library-view.js';
import { hashOf, type Tab } from '../library/route.js';
import { library } from '../library/store.js';
import { t } from '../library/text.js';
import type { Assignment, List, SchoolClass } from '../list.js';
import { setClass } from './actions.js';
import { rowsByCategory } from './choices.js';
import { activityName, assignmentName } from './names.js';
import { askForAssignment } from './new-assignment.js';

export class AssignmentBar extends LibraryView {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) tab: Tab = 'edit';
  @state() private list?: List;
  @state() private classes: readonly SchoolClass[] = [];
  @state() private classId?: string;

  protected override async load(): Promise<void> {
    const { id } = this.draft;
    const [list, classes] = await Promise.all([library.listWith(id), library.classes()]);
    this.classId = list?.assignments.find((one) => one.id === id)?.classId;
    this.list = list;
    this.classes = classes;
  }

  /** A first game of one plain list needs none of this, and the page must not move while she types it. */
  get #isNeeded(): boolean {
    const { list, draft } = this;
    if (!draft.isNew || this.tab !== 'edit' || this.classes.length) return true;
    return !!list && (list.assignments.length > 1 || rowsByCategory(list.words).size > 1);
  }

  protected override render(): TemplateResult | undefined {
    if (!this.#isNeeded) return undefined;
    const { list } = this;
    const hasWords = list?.words.some(({ text }) => text.trim());
    return html`<div class="assignment-bar">
      ${list && list.assignments.length > 1 ? this.#links(list) : nothing}
      <div class="row">
        <button class="button" ?disabled=${!hasWords} @click=${this.#ask}>${t('newAssignment')}</button>
        ${this.classes.length ? this.#classSelect() : nothing}
        <a href="#classes">${t('myClasses')}</a>
      </div>
    </div>`;
  }

  /** A term's assignments are wider than the page. */
  protected override updated(changed: PropertyValues): void {
    const current = this.querySelector<HTMLElement>('[aria-current=true]');
    const links = current?.parentElement;
    if (!links || !changed.has('list') || changed.get('list')) return;
    links.scrollLeft = current.offsetLeft - (links.clientWidth - current.offsetWidth) / 2;
  }

  #links(list: List): TemplateResult {
    const link = (assignment: Assignment): TemplateResult =>
      html`<a href=${hashOf(assignment.id, this.tab)} aria-current=${assignment.id === this.draft.id}>
        <bdi>${assignmentName(list, assignment)}</bdi> <small>${activityName(assignment.activity)}</small>
      </a>`;
    return html`<nav aria-label=${t('assignmentsOfList')}>${[...list.assignments].reverse().map(link)}</nav>`;
  }

  #classSelect(): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.classId = (target as HTMLSelectElement).value || undefined;
      void setClass(this.draft.id, this.classId);
    };
    return html`<div class="assignment-class">
      <label for="assignment-class">${t('assignmentClass')}</label>
      <select id="assignment-class" ?disabled=${!this.list} @change=${choose}>
        <option value="" .selected=${live(!this.classId)}>${t('noClass')}</option>
        ${this.classes.map(({ id, name }) => html`<option value=${id} .selected=${live(id === this.classId)}>${name}</option>`)}
      </select>
    </div>`;
  }

  /** Her last keys may still be on their way to the library. */
  readonly #ask = async (): Promise<void> => {
    await this.draft.sync();
    const list = await library.listWith(this.draft.id);
    if (list) askForAssignment(list);
  };
}

customElements.define('maker-assignment-bar', AssignmentBar);
