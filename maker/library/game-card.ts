// One game in "My games".
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { singleClick } from '../controls.js';
import { MAX_TITLE_LENGTH } from '../game.js';
import { language } from '../text.js';
import { View } from '../view.js';
import { hashOf } from './route.js';
import { library } from './store.js';
import type { SavedGame } from './tables.js';
import { t } from './text.js';
import { copyOf, nameOf, typedWords } from './versions.js';

const WORDS_SHOWN = 12;

export class GameCard extends View {
  @property({ attribute: false }) saved!: SavedGame;
  @property({ attribute: false }) handIns = 0;
  @state() private isRenaming = false;
  /** Set while the game is deleted. */
  @state() private restore?: () => Promise<void>;

  /** A deleted game keeps its place in the list, to offer the way back. */
  isLeaving = false;

  protected override render(): TemplateResult {
    const { game, editedAt } = this.saved;
    if (this.restore) {
      return html`<div class="game-card deleted">
        <p id="name-${game.id}">${t('gameDeleted', { title: nameOf(game) })}</p>
        <button class="button undo" aria-describedby="name-${game.id}" @click=${this.#undo}>${t('undoDeleteGame')}</button>
      </div>`;
    }
    const words = typedWords(game);
    const action = (name: string, label: string, act: () => unknown): TemplateResult =>
      html`<button class=${name} aria-describedby="name-${game.id}" @click=${singleClick(act)}>${label}</button>`;
    return html`<div class="game-card">
      <h2 id="name-${game.id}" ?hidden=${this.isRenaming}><a href=${hashOf(game.id)}><bdi>${nameOf(game)}</bdi></a></h2>
      ${this.isRenaming ? this.#nameForm() : nothing}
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

  protected override updated(): void {
    this.style.setProperty('--game-accent', this.saved.game.accent);
  }

  #nameForm(): TemplateResult {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') this.#stopRenaming();
    };
    return html`<form class="row" @submit=${this.#rename} @keydown=${onKey}>
      <input aria-label=${t('newGameName')} dir="auto" maxlength=${MAX_TITLE_LENGTH} value=${this.saved.game.title} />
      <button class="button primary">${t('saveGameName')}</button>
      <button class="button" type="button" @click=${this.#stopRenaming}>${t('cancelGameName')}</button>
    </form>`;
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  readonly #startRenaming = async (): Promise<void> => {
    this.isRenaming = true;
    await this.#focus('input');
    this.querySelector('input')?.select();
  };

  readonly #stopRenaming = (): void => {
    this.isRenaming = false;
    void this.#focus('.rename');
  };

  readonly #rename = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const title = this.querySelector('input')?.value.trim() ?? '';
    await library.update(this.saved.game.id, (game) => ({ ...game, title }));
    this.#stopRenaming();
  };

  readonly #delete = async (): Promise<void> => {
    if (this.isLeaving) return;
    this.isLeaving = true;
    this.isRenaming = false;
    this.restore = await library.remove(this.saved.game.id);
    await this.#focus('.undo');
  };

  readonly #undo = async (): Promise<void> => {
    await this.restore?.();
    this.restore = undefined;
    this.isLeaving = false;
    await this.#focus('h2 a');
  };
}

customElements.define('maker-game-card', GameCard);
