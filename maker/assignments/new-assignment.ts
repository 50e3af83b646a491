// Picks a new assignment's words and activity. It opens with the next week's words ticked.
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { button } from '../controls.js';
import { withActivity } from '../editor/logic/settings.js';
import { t as editorText } from '../editor/text.js';
import { MAX_TITLE_LENGTH, type Game, type Row } from '../game.js';
import { t } from '../library/text.js';
import type { Assignment, List } from '../list.js';
import { addAssignment } from './actions.js';
import { distinctTitle, newestOf, rowsByCategory, suggestedKeys, suggestedTitle } from './choices.js';
import { ask, AssignmentDialog } from './dialog.js';
import { ACTIVITIES, activityName, listName } from './names.js';

class NewAssignment extends AssignmentDialog {
  @state() private keys: ReadonlySet<number>;
  @state() private activity: Game['activity'];
  @state() private typedTitle?: string;
  /** The category whose single words are shown. */
  @state() private opened?: string;
  readonly #list: List;
  readonly #like: Assignment;
  readonly #groups: Map<string, Row[]>;

  constructor(list: List, like: Assignment) {
    super();
    this.#list = list;
    this.#like = like;
    this.#groups = rowsByCategory(list.words);
    this.keys = new Set(suggestedKeys(list));
    this.activity = like.activity;
    if (this.#groups.size === 1) [this.opened] = this.#groups.keys();
  }

  get #suggestedTitle(): string {
    return distinctTitle(this.#list, suggestedTitle(this.#list, this.keys), activityName(this.activity));
  }

  protected override heading(): string {
    return t('newAssignment');
  }

  protected override content(): TemplateResult {
    const activity = (value: Game['activity']): TemplateResult => html`<label class="tick">
      <input type="radio" name="activity" .checked=${value === this.activity} @change=${(): unknown => (this.activity = value)} />
      ${activityName(value)}
    </label>`;
    return html`<fieldset>
        <legend><span><bdi>${listName(this.#list)}</bdi> · ${t('wordsInGame', { count: this.keys.size })}</span></legend>
        <div class="assignment-words">${[...this.#groups].map(([category, rows]) => this.#group(category, rows))}</div>
      </fieldset>
      <fieldset class="assignment-activities"><legend>${editorText('editPreset')}</legend>${ACTIVITIES.map(activity)}</fieldset>
      <label>${editorText('editTitle')}
        <input dir="auto" autocomplete="off" maxlength=${MAX_TITLE_LENGTH} .value=${this.typedTitle ?? this.#suggestedTitle}
          @input=${({ target }: Event): unknown => (this.typedTitle = (target as HTMLInputElement).value)} />
      </label>
      <div class="row assignment-answers">
        <button class="button primary" ?disabled=${!this.keys.size}>${t('makeAssignment')}</button>
        ${button(t('cancelGameName'), this.close)}
      </div>`;
  }

  protected override make(): Promise<string> {
    const { activity } = this;
    const title = this.typedTitle?.trim() || this.#suggestedTitle;
    return addAssignment(this.#list, this.#like, [...this.keys], (game) => ({
      ...(game.activity === activity ? game : withActivity(game, activity)),
      title,
      purpose: 'homework',
    }));
  }

  #group(category: string, rows: readonly Row[]): TemplateResult {
    const name = category || t(this.#groups.size > 1 ? 'otherWords' : 'allWords');
    const isOpen = category === this.opened;
    const count = t('wordsInGame', { count: rows.length });
    return html`<div class="assignment-group">
      ${this.#tick(name, rows)}
      <button type="button" aria-expanded=${isOpen} aria-label="${name}: ${count}"
        @click=${(): unknown => (this.opened = isOpen ? undefined : category)}>${count}</button>
      <div lang=${this.#list.wordsLang} ?hidden=${!isOpen}>${isOpen ? rows.map((row) => this.#tick(row.text, [row])) : []}</div>
    </div>`;
  }

  #tick(label: string, rows: readonly Row[]): TemplateResult {
    const count = rows.filter(({ key }) => this.keys.has(key)).length;
    const isAll = count === rows.length;
    const toggle = (): void => {
      const keys = new Set(this.keys);
      for (const { key } of rows) keys[isAll ? 'delete' : 'add'](key);
      this.keys = keys;
    };
    return html`<label class="tick">
      <input type="checkbox" .checked=${live(isAll)} .indeterminate=${live(count > 0 && !isAll)} @change=${toggle} /><bdi>${label}</bdi>
    </label>`;
  }
}

customElements.define('maker-new-assignment', NewAssignment);

export function askForAssignment(list: List): void {
  // A new week begins like the last one's practice, even if that week ended with a test.
  const like = newestOf(list.assignments.filter(({ activity }) => activity !== 'spell')) ?? newestOf(list.assignments);
  if (like) ask(new NewAssignment(list, { ...like, classId: newestOf(list.assignments)?.classId }));
}
