import { ContextConsumer } from '@lit/context';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameState } from '../../core/game/types.js';
import { LanguageController } from '../text/language-controller.js';
import { boardContext, type Board } from './board.js';

/** A pure view of one round. Inside a `<hangman-game>` it follows that game. */
export abstract class Panel extends LitElement {
  /** The round to show. */
  @property({ attribute: false }) state?: GameState | null;

  /** @internal */
  protected board?: Board;
  /** @internal */
  protected readonly language: LanguageController = new LanguageController(this, () =>
    this.lang ? undefined : this.board?.locale,
  );
  #leave?: () => void;

  constructor() {
    super();
    new ContextConsumer(this, {
      context: boardContext,
      subscribe: true,
      callback: (board: Board): void => {
        this.board = board;
        this.state = board.state;
        this.#leave ??= board.join(this);
      },
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leave?.();
    this.#leave = this.board = undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const state = this.state ?? this.board?.placeholder;
    if (!state) return nothing;
    // A game speaks for the panels in it.
    const news = this.board ? undefined : this.announce?.(state);
    return html`${this.renderRound(state, !this.state)}${news === undefined ? nothing : html`<div class="spoken" role="status" lang=${this.language.locale}>${news}</div>`}`;
  }

  /** @internal What a screen reader says of each new state, where the panel stands alone. */
  protected announce?(state: GameState): string;

  /** `waiting` marks a placeholder, which only holds the panel's size. */
  protected abstract renderRound(state: GameState, waiting: boolean): TemplateResult;
}
