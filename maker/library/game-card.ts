// One game in "My games".
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button, singleClick } from '../controls.js';
import { MAX_TITLE_LENGTH } from '../game.js';
import { language } from '../text.js';
import { View } from '../view.js';
import { hashOf } from './route.js';
import { library } from './store.js';
import type { DeletedGame, SavedGame } from './tables.js';
import { t } from './text.js';
import { copyOf, nameOf, typedWords } from './versions.js';

const WORDS_SHOWN = 12;

export class GameCard extends View {
  @property({ attribute: false }) saved!: SavedGame;
  @property({ attribute: false }) handIns = 0;
  /** Set while the game is deleted. It keeps its place in the list, to offer the way back. */
  @property({ attribute: false }) deleted?: DeletedGame;
  /** Set while the game is being renamed. */
  @state() private oldTitle?: string;

  /** Whether the focus is to follow the game into or out of the deleted state. */
  #isActing = false;

  protected override render(): TemplateResult {
    const { game, editedAt } = this.saved;
    if (this.deleted) {
      return html`<div class="game-card deleted">
        <p id="name-${game.id}">${t('gameDeleted', { title: nameOf(game) })}</p>
        <button class="button undo" aria-describedby="name-${game.id}" @click=${this.#undo}>${t('undoDeleteGame')}</button>
      </div>`;
    }
    const words = typedWords(game);
    const isRenaming = this.oldTitle !== undefined;
    const action = (name: string, label: string, act: () => unknown): TemplateResult =>
      html`<button class=${name} aria-describedby="name-${game.id}" @click=${singleClick(act)}>${label}</button>`;
    return html`<div class="game-card">
      <h2 id="name-${game.id}" ?hidden=${isRenaming}><a href=${hashOf(game.id)}><bdi>${nameOf(game)}</bdi></a></h2>
      ${isRenaming ? this.#nameForm() : nothing}
      <p class="game-words" dir="auto" lang=${game.wordsLang}>${words.slice(0, WORDS_SHOWN).join(' · ')}</p>
      <p class="game-facts">
        <span>${t('wordsInGame', { count: words.length })}</span>
        <span>${new Date(editedAt).toLocaleDateString(language(), { dateStyle: 'medium' })}</span>
        ${this.handIns ? html`<a href=${hashOf(game.id, 'results')}>${t('handInsOfGame', { count: this.handIns })}</a>` : nothing}
      </p>
      <div class="game-actions">
        ${action('rename', t('renameGame'), this.#startRenaming)}
        ${action('duplicate', t('duplicateGame'), () => library.add(copyOf(game)))}
        ${action('delete', t('deleteGame'), this.#delete)}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.style.setProperty('--game-accent', this.saved.game.accent);
    if (!this.#isActing || !changed.has('deleted') || !changed.get('deleted') === !this.deleted) return;
    this.#isActing = false;
    this.querySelector<HTMLElement>('.undo, h2 a')?.focus();
  }

  /** The name is saved as she types, like every other change. */
  #nameForm(): TemplateResult {
    const cancel = (): void => {
      this.#rename(this.oldTitle ?? '');
      this.#stopRenaming();
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') cancel();
    };
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.#stopRenaming();
    };
    return html`<form class="row" @submit=${onSubmit} @keydown=${onKey}>
      <input aria-label=${t('newGameName')} dir="auto" maxlength=${MAX_TITLE_LENGTH} value=${this.oldTitle ?? ''}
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
    this.oldTitle ??= this.saved.game.title;
    await this.#focus('input');
    this.querySelector('input')?.select();
  };

  #stopRenaming(): void {
    this.oldTitle = undefined;
    void this.#focus('.rename');
  }

  #rename(title: string): void {
    void library.update(this.saved.game.id, (game) => ({ ...game, title }));
  }

  readonly #delete = async (): Promise<void> => {
    this.#isActing = true;
    this.oldTitle = undefined;
    await library.remove(this.saved.game.id);
  };

  readonly #undo = async (): Promise<void> => {
    this.#isActing = true;
    if (this.deleted) await library.restore(this.deleted);
  };
}

customElements.define('maker-game-card', GameCard);
