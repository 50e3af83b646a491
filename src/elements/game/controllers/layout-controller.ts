import { ContextProvider } from '@lit/context';
import type { LitElement } from 'lit';
import { HangmanGame } from '../../../core/game/hangman-game.js';
import { lettersOf } from '../../../core/game/keyboard.js';
import type { GameOptions, GameState } from '../../../core/game/types.js';
import { boardContext, type Board } from '../../shared/board.js';
import { sameFields } from '../../shared/same-fields.js';

/** A round with the keys and lives that the real one is likely to have. */
function placeholderFor(options: GameOptions): GameState | undefined {
  try {
    const [letter = ''] = lettersOf(options.locale ?? 'en', options.alphabet);
    return new HangmanGame(letter.repeat(5), options).state;
  } catch {
    // The round itself reports the wrong attribute.
    return undefined;
  }
}

/** Hands the game's state down to its panels, and knows whether the page brought its own. */
export class LayoutController {
  readonly #host: LitElement;
  readonly #panels = new Set<LitElement>();
  readonly #provider: ContextProvider<typeof boardContext>;
  #placeholder = new HangmanGame('aaaaa').state;
  #expected: GameOptions = {};

  constructor(host: LitElement) {
    this.#host = host;
    this.#provider = new ContextProvider(host, {
      context: boardContext,
      initialValue: { locale: 'en', placeholder: this.#placeholder, join: this.#join },
    });
  }

  get isCustom(): boolean {
    return [...this.#panels].some((panel) => panel.getRootNode() !== this.#host.shadowRoot);
  }

  get keyboard(): HTMLElement | undefined {
    return [...this.#panels].find((panel) => panel.localName === 'hangman-keyboard');
  }

  get panelsUpdated(): Promise<unknown> {
    return Promise.all([...this.#panels].map((panel) => panel.updateComplete));
  }

  show(board: Omit<Board, 'join' | 'placeholder'>, expected: GameOptions): void {
    if (!board.state && !sameFields(expected, this.#expected)) {
      this.#expected = expected;
      this.#placeholder = placeholderFor(expected) ?? this.#placeholder;
    }
    const value = { ...board, placeholder: this.#placeholder, join: this.#join };
    if (!sameFields(value, this.#provider.value)) this.#provider.setValue(value);
  }

  readonly #join = (panel: LitElement): (() => void) => {
    const isOwn = panel.getRootNode() === this.#host.shadowRoot;
    const changed = (): void => {
      if (!isOwn) this.#host.requestUpdate();
    };
    this.#panels.add(panel);
    changed();
    return (): void => {
      this.#panels.delete(panel);
      changed();
    };
  };
}
