// One list and its assignments in "My games".
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { activityName, assignmentName, listName } from '../assignments/names.js';
import { askForAssignment } from '../assignments/new-assignment.js';
import { button, singleClick } from '../controls.js';
import { MAX_TITLE_LENGTH } from '../game.js';
import { gameOf, type Assignment, type List } from '../list.js';
import { language } from '../text.js';
import { View } from '../view.js';
import { hashOf } from './route.js';
import { library } from './store.js';
import type { DeletedGame, SavedList } from './tables.js';
import { t } from './text.js';
import { copyOf, nameOf, typedWords } from './versions.js';

const WORDS_SHOWN = 12;

/** A list that is one game goes by that game's title, which pupils see. */
const isOneGame = ({ title, assignments }: List): boolean => !title && assignments.length === 1;

/** @fires maker-renamed - She has left the field for a new name. */
export class GameCard extends View {
  @property({ attribute: false }) saved!: SavedList;
  /** How many each assignment has. */
  @property({ attribute: false }) handIns: ReadonlyMap<string, number> = new Map();
  /** The list's deleted assignments, the latest last. They keep their place, to offer the way back. */
  @property({ attribute: false }) deleted: readonly DeletedGame[] = [];
  /** Set while the list is being renamed. */
  @state() private renaming?: { readonly oldTitle: string; readonly isOneGame: boolean };

  /** What is to get the focus once it is drawn, since the button that she pressed goes. */
  #nextFocus?: string;

  get #isDeleted(): boolean {
    return this.deleted.some(({ from }) => from === this.saved);
  }

  protected override render(): TemplateResult | undefined {
    const { list, editedAt } = this.saved;
    const [first] = list.assignments;
    if (!first) return undefined;
    const nameId = `name-${list.id}`;
    const action = (name: string, label: string, act: () => unknown): TemplateResult =>
      html`<button class=${name} aria-describedby=${nameId} @click=${singleClick(act)}>${label}</button>`;
    if (this.#isDeleted) {
      return html`<div class="game-card deleted">
        <p id=${nameId}>${t('gameDeleted', { title: listName(list) })}</p>
        ${action('button undo', t('undoDeleteGame'), () => this.#restore(this.deleted, 'h2 a'))}
      </div>`;
    }
    const hasRows = !isOneGame(list) || this.deleted.length > 0;
    const game = hasRows ? { ...gameOf(list, first), words: list.words, title: list.title || first.title } : gameOf(list, first);
    const words = typedWords(game);
    return html`<div class="game-card">
      <h2 id=${nameId} ?hidden=${!!this.renaming}><a href=${hashOf(first.id)}><bdi>${listName(list)}</bdi></a></h2>
      ${this.renaming ? this.#nameForm(this.renaming.oldTitle) : nothing}
      <p class="game-words" dir="auto" lang=${list.wordsLang}>${words.slice(0, WORDS_SHOWN).join(' · ')}</p>
      <p class="game-facts">
        <span>${t('wordsInGame', { count: words.length })}</span>
        <span>${new Date(editedAt).toLocaleDateString(language(), { dateStyle: 'medium' })}</span>
        ${hasRows ? nothing : this.#results(first)}
      </p>
      ${hasRows ? this.#rows() : nothing}
      ${words.length ? action('add-assignment', t('newAssignment'), () => askForAssignment(list)) : nothing}
      <div class="game-actions">
        ${action('rename', t('renameGame'), this.#startRenaming)}
        ${action('duplicate', t('duplicateGame'), () => library.add(copyOf(game)))}
        ${action('delete', t('deleteGame'), () => this.#delete(list.assignments, '.deleted .undo'))}
      </div>
    </div>`;
  }

  protected override updated(): void {
    this.style.setProperty('--game-accent', this.saved.list.assignments[0]?.accent ?? '');
    const next = this.#nextFocus && this.querySelector<HTMLElement>(this.#nextFocus);
    if (!next) return;
    this.#nextFocus = undefined;
    next.focus();
  }

  #results({ id }: Assignment): TemplateResult | undefined {
    const count = this.handIns.get(id);
    return count ? html`<a class="hand-ins" href=${hashOf(id, 'results')}>${t('handInsOfGame', { count })}</a>` : undefined;
  }

  /** The newest comes first. */
  #rows(): TemplateResult {
    const { list } = this.saved;
    const gone = this.deleted.flatMap(({ id, from }) => from.list.assignments.filter((assignment) => assignment.id === id));
    const all = [...list.assignments, ...gone].sort((one, other) => other.createdAt - one.createdAt);
    return html`<ul class="game-assignments" aria-label=${t('assignmentsOfList')}>${all.map((assignment) => this.#row(assignment))}</ul>`;
  }

  #row(assignment: Assignment): TemplateResult {
    const { id, activity } = assignment;
    const row = `[data-id="${id}"]`;
    const deleted = this.deleted.find((other) => other.id === id);
    if (deleted) {
      return html`<li data-id=${id}>
        <small id="row-${id}">${t('gameDeleted', { title: nameOf(deleted.saved.game) })}</small>
        <button class="undo" aria-describedby="row-${id}" @click=${singleClick(() => this.#restore([deleted], `${row} a`))}>${t('undoDeleteGame')}</button>
      </li>`;
    }
    const name = assignmentName(this.saved.list, assignment);
    return html`<li data-id=${id}>
      <a href=${hashOf(id)}><bdi>${name}</bdi> <small>${activityName(activity)}</small></a>
      ${this.#results(assignment)}
      <button aria-label="${t('deleteGame')}: ${name}" @click=${singleClick(() => this.#delete([assignment], `${row} .undo, .deleted .undo`))}>×</button>
    </li>`;
  }

  /** The name is saved as she types, like every other change. */
  #nameForm(oldTitle: string): TemplateResult {
    const cancel = (): void => {
      this.#rename(oldTitle);
      this.#stopRenaming();
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') cancel();
    };
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.#stopRenaming();
    };
    return html`<form class="row" @submit=${onSubmit} @keydown=${onKey} @focusout=${this.#announceName}>
      <input aria-label=${t('newGameName')} dir="auto" maxlength=${MAX_TITLE_LENGTH} value=${oldTitle}
        @input=${({ target }: Event): void => this.#rename((target as HTMLInputElement).value.trim())} />
      <button class="button primary">${t('saveGameName')}</button>
      ${button(t('cancelGameName'), cancel)}
    </form>`;
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  readonly #startRenaming = async (): Promise<void> => {
    const { list } = this.saved;
    this.renaming ??= { oldTitle: list.title || (list.assignments[0]?.title ?? ''), isOneGame: isOneGame(list) };
    await this.#focus('input');
    this.querySelector('input')?.select();
  };

  #stopRenaming(): void {
    this.renaming = undefined;
    void this.#focus('.rename').then(this.#announceName);
  }

  readonly #announceName = (): void => void this.dispatchEvent(new Event('maker-renamed', { bubbles: true }));

  #rename(title: string): void {
    const { id, assignments } = this.saved.list;
    if (this.renaming?.isOneGame && assignments[0]) void library.update(assignments[0].id, (game) => ({ ...game, title }));
    else void library.updateList(id, (list) => ({ ...list, title }));
  }

  /** The first assignment goes last, since the list may go by its name. */
  async #delete(assignments: readonly Assignment[], nextFocus: string): Promise<void> {
    this.#nextFocus = nextFocus;
    this.renaming = undefined;
    // The library has told her of a failure.
    await library.remove(...assignments.map(({ id }) => id).reverse()).catch(() => (this.#nextFocus = undefined));
  }

  async #restore(deleted: readonly DeletedGame[], nextFocus: string): Promise<void> {
    this.#nextFocus = nextFocus;
    await library.restore(...[...deleted].reverse()).catch(() => (this.#nextFocus = undefined));
  }
}

customElements.define('maker-game-card', GameCard);
