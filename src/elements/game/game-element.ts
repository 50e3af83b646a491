import type { CSSResultGroup, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { HangmanGame } from '../../core/game/hangman-game.js';
import type { GameState, Outcome } from '../../core/game/types.js';
import { addRound } from '../../core/scores/totals.js';
import { given, keyword } from '../shared/attribute-values.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { controlStyles } from '../shared/controls.styles.js';
import { fire } from '../shared/events.js';
import { FocusController } from '../shared/focus-controller.js';
import { LanguageController } from '../text/language-controller.js';
import { LayoutController } from './controllers/layout-controller.js';
import { MemoryController } from '../shared/memory-controller.js';
import { OwnListController } from './controllers/own-list-controller.js';
import { RoundController } from './controllers/round-controller.js';
import { ScreenController } from './controllers/screen-controller.js';
import { SettingsController } from './controllers/settings-controller.js';
import { TypingController } from './controllers/typing-controller.js';
import { GameAttributes } from './game-attributes.js';
import { gameStyles } from './game.styles.js';
import { gameRequest, type GameRequest } from './requests.js';
import { frame } from './views/frame.js';

/**
 * A whole game: it loads a list, and plays round after round.
 *
 * @tag hangman-game
 * @slot - Panels placed here, at any depth, replace the default layout.
 * @slot heading - Replaces the end screen's heading.
 * @slot result - Shown on the end screen, above its buttons.
 * @slot again - Replaces the label of the end screen's "play again" button.
 * @fires hangman-start - A round began. `detail.state`.
 * @fires hangman-guess - A move was made, also a `repeat` or an `invalid` one. `detail.outcome`, `detail.text`, `detail.state`.
 * @fires hangman-end - A round was won or lost. `detail.state`.
 * @fires hangman-finish - The last of `rounds` ended. `detail.won`, `detail.played`; `detail.practice` after a practice series.
 * @fires hangman-quit - The player chose to stop.
 * @fires hangman-error - No round could start, or the player's list could not be read. `detail.error` is a `HangmanError`.
 * @fires hangman-key - The player asks for a letter. `detail.letter`.
 * @fires hangman-solve - The player tries the whole word. `detail.text`.
 * @fires hangman-again - The player asks for another round.
 * @csspart scene - The default layout's grid of the lives and the word.
 * @csspart health - The lives in the default layout.
 * @csspart message - The line that tells the last move's outcome.
 * @csspart progress - "3 of 10", or "Word of the day".
 * @csspart category - The word's category.
 * @csspart hint-button - The button that shows the hint.
 * @csspart hint - The hint.
 * @csspart settings - The settings sheet.
 * @csspart summary - The summary after `rounds`.
 * @csspart practise - Its "practise these again" button.
 * @csspart share - The button that copies the day's result.
 * @csspart totals - Rounds won, and streaks.
 * @csspart solve - The field for the whole word, with its button.
 * @csspart help - The "how to play" sheet.
 * @csspart end - The end screen.
 * @csspart again - The "play again" button.
 * @csspart quit - The "quit" button.
 * @csspart error - An error message, with its button.
 * @csspart retry - The "try again" button.
 * @csspart key - A key of the default layout.
 * @csspart slot - A character of the word in the default layout, along with its state.
 * @csspart picture - The drawing in the default layout.
 * @csspart marker - A life in the default layout. A used one is also `lost`.
 * @cssprop [--hangman-accent=#5b5fe8] - Main buttons and highlights.
 * @cssprop [--hangman-accent-text=#fff] - Text on the accent colour.
 * @cssprop [--hangman-hit=#17854a] - Right letters and lives left. It carries white text.
 * @cssprop [--hangman-miss=#d63a3a] - Wrong letters and lives used.
 * @cssprop --hangman-surface - Keys, buttons and cards. By default a tint of the text colour.
 * @cssprop [--hangman-radius=0.6em] - Corners.
 */
export class HangmanGameElement extends GameAttributes {
  static override styles: CSSResultGroup = [baseStyles, containerStyles, controlStyles, gameStyles];

  readonly #language: LanguageController = new LanguageController(this, () => this.#settings.values.lang);
  readonly #layout = new LayoutController(this);
  readonly #screen = new ScreenController(this);
  readonly #memory = new MemoryController();
  readonly #settings: SettingsController = new SettingsController(this, this.#memory, () => this.#language.inherited);
  readonly #ownList = new OwnListController(this, (text) => this.#settings.choose('list', text));
  readonly #round: RoundController = new RoundController(this, this.#memory, {
    request: (): GameRequest => this.#request(),
    defaultLocale: (): string => this.#language.inherited,
    widen: (): boolean => this.#settings.widen(),
    onStart: (game: HangmanGame): void => this.#follow(game),
  });
  #hostState?: GameState | null;
  #unfollow?: () => void;

  constructor() {
    super();
    let wasPlaying = false;
    new FocusController(this, () => {
      const isSteady = wasPlaying && this.#isPlaying;
      wasPlaying = this.#isPlaying;
      return isSteady;
    });
    new TypingController(this, {
      isPlaying: (): boolean => this.#isPlaying,
      takesPageKeys: (): boolean => keyword(this.keyScope) === 'page' && !this.#settings.values.pageKeys,
    });
    this.addEventListener('hangman-key', ({ detail }) => this.#move('guess', detail.letter));
    this.addEventListener('hangman-solve', ({ detail }) => this.#move('solve', detail.text));
  }

  /** The round on show. Setting it hands control to the host: `null` shows a waiting game, and `undefined` hands control back. */
  get state(): GameState | null | undefined {
    return this.#isHosted ? this.#hostState : this.game?.state;
  }

  @property({ attribute: false, hasChanged: (): boolean => true })
  set state(state: GameState | null | undefined) {
    this.#hostState = state;
    if (this.#isHosted) this.#round.stop();
    this.#screen.follow(this.state);
  }

  /** The current round; `undefined` while loading, and while the host is in control. */
  get game(): HangmanGame | undefined {
    return this.#round.game;
  }

  /** Starts a round with the next word. Resolves once it is on show, or its error is. */
  async newRound(): Promise<void> {
    if (this.#isHosted) fire(this, 'hangman-again', {});
    else await this.#round.start();
    await this.updateComplete;
  }

  /** Tells the player how a move went. A host that sets `state` calls it after each move. */
  report(outcome: Outcome, text: string = ''): void {
    this.#screen.report(outcome, text);
  }

  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | undefined =>
      this.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
    (find('.card button') ?? (this.state ? this.#layout.keyboard : undefined) ?? find('.game'))?.focus(options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await this.#layout.panelsUpdated;
    return settled;
  }

  protected override willUpdate(): void {
    const { list, round } = this.#request();
    this.#settings.dropOverruled();
    if (!this.#isHosted) this.#round.sync();
    this.#screen.follow(this.state);
    const board = {
      state: this.state ?? undefined,
      locale: this.#language.locale,
      picture: this.picture,
      keyboard: this.keyboard,
    };
    const locale = list.locale ?? this.#round.list.source?.locale ?? this.#language.inherited;
    this.#layout.show(board, { lives: Number(round.lives) || undefined, locale, alphabet: list.alphabet });
  }

  protected override render(): TemplateResult {
    const view = {
      host: this,
      state: this.state ?? undefined,
      isHosted: this.#isHosted,
      request: this.#request(),
      t: this.#language.t,
      language: this.#language,
      screen: this.#screen,
      round: this.#round,
      memory: this.#memory,
      settings: this.#settings,
      ownList: this.#ownList,
    };
    return frame(view, this.#layout.isCustom);
  }

  get #isPlaying(): boolean {
    return this.state?.status === 'playing';
  }

  get #isHosted(): boolean {
    return this.#hostState !== undefined;
  }

  #request(): GameRequest {
    this.#memory.open(given(this.storageKey));
    return gameRequest(this, this.#language.inherited, this.#settings.values);
  }

  /** Shows, stores and reports each change of a round, also one that a script makes through `game`. */
  #follow(game: HangmanGame): void {
    let moves = game.state.guesses.length;
    let isFirst = true;
    this.#unfollow?.();
    this.#unfollow = game.subscribe((state) => {
      if (game !== this.game) return;
      const [move, hasEnded] = [state.guesses[moves], !isFirst && state.status !== 'playing'];
      const { series, isFinished } = this.#round.session ?? {};
      [moves, isFirst] = [state.guesses.length, false];
      this.#screen.follow(state);
      this.#round.remember();
      if (hasEnded) this.#memory.update(({ totals }) => ({ totals: addRound(totals, state.status === 'won') }));
      if (move) fire(this, 'hangman-guess', { state, outcome: move.outcome, text: move.text });
      if (hasEnded) fire(this, 'hangman-end', { state });
      if (hasEnded && series && isFinished) {
        const { results, practice } = series;
        fire(this, 'hangman-finish', {
          won: results.filter(({ won }) => won).length,
          played: results.length,
          ...(practice && { practice: true }),
        });
      }
    });
    fire(this, 'hangman-start', { state: game.state });
  }

  #move(kind: 'guess' | 'solve', text: string): void {
    const result = this.game?.[kind](text);
    if (result?.outcome !== 'repeat' && result?.outcome !== 'invalid') return;
    this.report(result.outcome, text);
    fire(this, 'hangman-guess', { ...result, text });
  }
}
