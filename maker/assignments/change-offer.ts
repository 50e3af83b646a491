// Practice and a test are two assignments: one link for both would reopen a pupil's practice result as her test.
import { html, type TemplateResult } from 'lit';
import { button } from '../controls.js';
import type { Change, Game } from '../game.js';
import { library } from '../library/store.js';
import { t } from '../library/text.js';
import { nameOf } from '../library/versions.js';
import { addAssignment } from './actions.js';
import { distinctTitle } from './choices.js';
import { ask, AssignmentDialog } from './dialog.js';
import { activityName } from './names.js';

class ChangeOffer extends AssignmentDialog {
  readonly #game: Game;
  readonly #change: Change;
  readonly #changeInPlace: () => void;

  constructor(game: Game, change: Change, changeInPlace: () => void) {
    super();
    this.#game = game;
    this.#change = change;
    this.#changeInPlace = changeInPlace;
  }

  protected override heading(): string {
    return nameOf(this.#game);
  }

  protected override content(): TemplateResult {
    const changeThis = (): void => {
      this.#changeInPlace();
      this.close();
    };
    return html`<p>${t('mayBeHandedOut')}</p>
      <div class="row assignment-answers">
        <button class="button primary">${t('newAssignment')}</button>
        ${button(t('changeThisAssignment'), changeThis)} ${button(t('cancelGameName'), this.close)}
      </div>`;
  }

  protected override async make(): Promise<string | undefined> {
    const { id, words } = this.#game;
    const list = await library.listWith(id);
    const like = list?.assignments.find((assignment) => assignment.id === id);
    if (!list || !like) return undefined;
    const keys = words.map(({ key }) => key);
    return addAssignment(list, like, keys, (game) => {
      const changed = this.#change(game);
      return { ...changed, title: distinctTitle(list, changed.title, activityName(changed.activity)) };
    });
  }
}

customElements.define('maker-change-offer', ChangeOffer);

/** Whether pupils would be given another task than before. */
export function changesTask(game: Game, change: Change): boolean {
  const { activity, purpose } = change(game);
  return activity !== game.activity || purpose !== game.purpose;
}

export function offerNewAssignment(game: Game, change: Change, changeInPlace: () => void): void {
  ask(new ChangeOffer(game, change, changeInPlace));
}
