import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Change, Game } from '../game.js';
import { library } from '../library/store.js';
import { isSame } from '../library/versions.js';
import { View } from '../view.js';
import { Editing } from './editing.js';
import './set-up/preview.js';
import { setUpFields } from './set-up/set-up.js';
import { t } from './text.js';
import './words/language-question.js';
import './words/list-input.js';
import './words/word-table.js';

/** Not `pagehide`, at which the page has already saved what is left. */
const LEAVING = ['visibilitychange', 'beforeunload'] as const;

/**
 * The maker's first two steps: a game's words, and its set-up. Each game needs a new one.
 *
 * @fires maker-change - `detail` is a function from the game as it is stored to the changed game.
 */
export class MakerEditor extends View {
  @property({ attribute: false }) game!: Game;

  readonly #editing = new Editing({
    game: (): Game => this.game,
    send: (change): void => this.#send(change),
    redraw: (): void => this.querySelector<View>('maker-word-table')?.requestUpdate(),
    bin: library.undoSteps,
  });

  /** The game as her last change left it. */
  #sent?: Game;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of LEAVING) addEventListener(type, this.#flush);
    addEventListener('pointerdown', this.#onPress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of LEAVING) removeEventListener(type, this.#flush);
    removeEventListener('pointerdown', this.#onPress);
  }

  protected override firstUpdated(): void {
    void this.#editing.recall();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('game') || !this.#sent || isSame({ words: this.#sent.words }, { words: this.game.words })) return;
    // Another tab has edited the words. Her next key in the list's box would write the old ones back.
    this.#sent = undefined;
    this.#settleList();
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const editing = this.#editing;
    return html`<section class="step" aria-labelledby="step-words" @focusout=${this.#flush}>
        <h2 id="step-words"><span class="number">1</span> ${t('editStepWords')}</h2>
        <div class="editor-words">
          <maker-list-input .game=${game} .editing=${editing}></maker-list-input>
          <maker-word-table .game=${game} .editing=${editing} @row-edit=${this.#settleList}></maker-word-table>
        </div>
        <maker-language-question .game=${game} .editing=${editing}></maker-language-question>
      </section>
      <section class="step" aria-labelledby="step-set-up" @focusout=${this.#flush}>
        <h2 id="step-set-up"><span class="number">2</span> ${t('editStepSetUp')}</h2>
        <div class="editor-set-up">
          ${setUpFields(game, editing)}
          <maker-preview .game=${game}></maker-preview>
        </div>
      </section>`;
  }

  readonly #flush = (): void => this.#editing.finishTyping();

  /** On a phone, a tap on a button such as "Copy link" leaves the focus in the field. */
  readonly #onPress = ({ target }: Event): void => {
    if (target instanceof Element && target.closest('button, a')) this.#flush();
  };

  #settleList(): void {
    this.querySelector('maker-list-input')?.settle();
  }

  #send(change: Change): void {
    // A sheet or an image may arrive after she has gone on to another game.
    if (!this.isConnected) return;
    const changed = change(this.game);
    this.dispatchEvent(new CustomEvent('maker-change', { detail: change, bubbles: true }));
    // The next change may come before the page has drawn this one.
    this.game = this.#sent = changed;
  }
}

customElements.define('maker-editor', MakerEditor);
