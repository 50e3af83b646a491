import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { HangmanGame } from '../../core/game/hangman-game.js';
import type { GameState, Outcome } from '../../core/game/types.js';
import type { WordList } from '../../core/words/word-list.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { controlStyles } from '../shared/controls.styles.js';
import { fire } from '../shared/events.js';
import { FocusController } from '../shared/focus-controller.js';
import { icon, QUESTION } from '../shared/icons.js';
import { describeError } from '../text/describe-error.js';
import { LanguageController } from '../text/language-controller.js';
import type { Translate } from '../text/translate.js';
import { endCard, loadingCard, problemCard, restCard } from './cards.js';
import { GameAttributes } from './game-attributes.js';
import { gameStyles } from './game.styles.js';
import { helpSheet } from './help-sheet.js';
import { LayoutController } from './layout-controller.js';
import { announce, describeNotice, type Notice } from './notice.js';
import { RoundController } from './round-controller.js';
import { describeQuery } from './round-request.js';
import { solveField } from './solve-field.js';
import { TypingController } from './typing-controller.js';

/**
 * A whole game: it loads a list, and plays round after round.
 *
 * @tag hangman-game
 * @slot - Panels placed here, at any depth, replace the default layout.
 * @fires hangman-start - A round began. `detail.state`.
 * @fires hangman-guess - A move was made, also a `repeat` or an `invalid` one. `detail.outcome`, `detail.text`, `detail.state`.
 * @fires hangman-end - A round was won or lost. `detail.state`.
 * @fires hangman-quit - The player chose to stop.
 * @fires hangman-error - No round could start. `detail.error` is a `HangmanError`.
 * @fires hangman-key - The player asks for a letter. `detail.letter`.
 * @fires hangman-solve - The player tries the whole word. `detail.text`.
 * @fires hangman-again - The player asks for another round.
 * @csspart message - The line that tells the last move's outcome.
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

  readonly #language: LanguageController = new LanguageController(this);
  readonly #layout = new LayoutController(this);
  readonly #typing = new TypingController(this, () => this.#isPlaying);
  readonly #round: RoundController = new RoundController(this, {
    defaultLocale: (): string => this.#language.inherited,
    isActive: (): boolean => this.#hostState === undefined,
    onStart: (game: HangmanGame): void => this.#follow(game),
  });
  #hostState?: GameState | null;
  #shown?: GameState | null;
  #notice?: Notice;
  #resting = false;
  #showsHelp = false;

  constructor() {
    super();
    new FocusController(this);
    this.addEventListener('hangman-key', ({ detail }) => this.#move('guess', detail.letter));
    this.addEventListener('hangman-solve', ({ detail }) => this.#move('solve', detail.text));
  }

  /** The round on show. Setting it hands control to the host: `null` shows a waiting game, and `undefined` hands control back. */
  get state(): GameState | null | undefined {
    return this.#hostState === undefined ? this.game?.state : this.#hostState;
  }

  @property({ attribute: false, hasChanged: (): boolean => true })
  set state(state: GameState | null | undefined) {
    this.#hostState = state;
    if (state !== undefined) this.#round.stop();
    this.#show(this.state);
  }

  /** The current round; `undefined` while loading, and while the host is in control. */
  get game(): HangmanGame | undefined {
    return this.#round.game;
  }

  /** Starts a round with the next word. Resolves once it is on show, or its error is. */
  async newRound(): Promise<void> {
    if (this.#hostState === undefined) await this.#round.start();
    else fire(this, 'hangman-again', {});
    await this.updateComplete;
  }

  /** Tells the player how a move went. A host that sets `state` calls it after each move. */
  report(outcome: Outcome, text: string = ''): void {
    const counted = outcome === 'hit' || outcome === 'miss';
    // A move that counted shows in the state too, and is told only once.
    if (!counted || this.#notice?.outcome !== outcome || this.#notice.text !== text) this.#notice = { outcome, text };
    this.requestUpdate();
  }

  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | undefined =>
      this.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
    (find('.card button') ?? (this.#isPlaying ? this.#layout.keyboard : undefined) ?? find('.game'))?.focus(options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await this.#layout.panelsUpdated;
    return settled;
  }

  protected override willUpdate(): void {
    this.#round.sync();
    this.#show(this.state);
    const { round } = this.#round.wanted;
    const expected = { ...round, wordsLang: round.wordsLang ?? this.#round.list.source?.locale ?? this.#language.inherited };
    this.#layout.show({ state: this.state ?? undefined, locale: this.#language.locale, picture: this.picture }, expected);
  }

  protected override render(): TemplateResult {
    const { t, locale, dir } = this.#language;
    const state = this.state ?? undefined;
    const problem = this.#describeProblem(t);
    const card = this.#renderCard(problem, t);
    const isCustom = this.#layout.isCustom;
    const message = html`<p part="message" aria-hidden="true">
      ${keyed(this.#notice, html`<span class=${this.#notice?.outcome ?? ''}>${state && !card ? describeNotice(this.#notice, state, t) : nothing}</span>`)}
    </p>`;
    const spoken = problem ?? (this.#resting ? t('rest') : state && announce(this.#notice, state, t));
    const toggleHelp = (): void => {
      this.#showsHelp = !this.#showsHelp;
      this.requestUpdate();
    };
    const setPageKeys = (on: boolean): void => {
      this.#typing.pageKeys = on;
      this.requestUpdate();
    };

    return html`<div class="game" role="group" aria-label=${t('title')} lang=${locale} dir=${dir} tabindex=${isCustom ? 0 : -1} data-waiting>
      ${
        isCustom
          ? html`<slot></slot>${message}`
          : html`<div class="scene">
            <hangman-health exportparts="picture,marker,lost"></hangman-health>
            <div><hangman-word exportparts="slot,hidden,found,given,missed,plain"></hangman-word>${message}</div>
          </div>`
      }
      <div class="stage">
        ${isCustom ? nothing : html`<hangman-keyboard exportparts="key" class=${card ? 'away' : ''}></hangman-keyboard>`}${card}
      </div>
      <div class="tools">
        ${keyed(this.#isPlaying, solveField(this, this.#isPlaying, t))}
        <button type="button" class="round" aria-label=${t('help')} title=${t('help')} aria-expanded=${this.#showsHelp} @click=${toggleHelp}>${icon(QUESTION)}</button>
      </div>
      ${this.#showsHelp ? helpSheet(state, this.#typing.wantsPage ? this.#typing.pageKeys : undefined, t, setPageKeys) : nothing}
      ${(this.#round.list.source as Partial<WordList> | undefined)?.garbled ? html`<p class="quiet" role="note">${t('errorEncoding')}</p>` : nothing}
      <div class="spoken" role="status">${this.hasUpdated ? keyed(this.#notice, html`<span>${spoken}</span>`) : nothing}</div>
    </div>`;
  }

  get #isPlaying(): boolean {
    return this.state?.status === 'playing';
  }

  #describeProblem(t: Translate): string | undefined {
    const { error, slow, wanted } = this.#round;
    return error ? describeError(error, t, describeQuery(wanted.round)) : slow ? t('slow') : undefined;
  }

  #renderCard(problem: string | undefined, t: Translate): TemplateResult | undefined {
    const again = (): void => {
      fire(this, 'hangman-again', {});
      if (this.#hostState === undefined) void this.#round.start();
    };
    const quit = (): void => {
      this.#resting = true;
      this.requestUpdate();
      fire(this, 'hangman-quit', {});
    };
    if (problem) return problemCard(problem, t, () => this.#round.retry());
    if (!this.state) return loadingCard(this.#round.list.progress, t);
    if (this.#resting) return restCard(t, again);
    return this.#isPlaying ? undefined : endCard(this.state, t, again, quit);
  }

  /** Works out from a new state what there is to tell. */
  #show(state: GameState | null | undefined): void {
    const before = this.#shown;
    if (state === before) return;
    this.#shown = state;
    const move = state?.guesses.at(-1);
    if (!state || state.status === 'playing') this.#resting = false;
    if (!move || !before) this.#notice = undefined;
    else if (state?.guesses.length !== before.guesses.length) this.report(move.outcome, move.text);
    this.requestUpdate();
  }

  #follow(game: HangmanGame): void {
    let moves: number | undefined;
    game.subscribe((state) => {
      if (game !== this.game) return;
      const [isFirst, move] = [moves === undefined, state.guesses[moves ?? Infinity]];
      moves = state.guesses.length;
      this.#show(state);
      if (isFirst) fire(this, 'hangman-start', { state });
      if (move) fire(this, 'hangman-guess', { state, outcome: move.outcome, text: move.text });
      if (!isFirst && state.status !== 'playing') fire(this, 'hangman-end', { state });
    });
  }

  #move(kind: 'guess' | 'solve', text: string): void {
    const result = this.game?.[kind](text);
    if (result?.outcome !== 'repeat' && result?.outcome !== 'invalid') return;
    this.report(result.outcome, text);
    fire(this, 'hangman-guess', { ...result, text });
  }
}
