import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { HangmanError } from '../../core/errors.js';
import type { HangmanGame } from '../../core/game/hangman-game.js';
import type { GameState, Outcome } from '../../core/game/types.js';
import type { Session, SessionState } from '../../core/modes/session.js';
import { isWordList } from '../../core/words/word-pool.js';
import { ExtrasController } from '../extras/extras-controller.js';
import { Memory } from '../memory/memory.js';
import { given, isOn, keyword } from '../shared/attribute-values.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { controlStyles } from '../shared/controls.styles.js';
import { fire, request } from '../shared/events.js';
import { FocusController } from '../shared/focus-controller.js';
import { missing, retryMissing } from '../shared/parts.js';
import { TypingController } from '../shared/typing-controller.js';
import { asHangmanError, describeError } from '../text/describe-error.js';
import { LanguageController } from '../text/language-controller.js';
import type { Translate } from '../text/translate.js';
import type { Connection, PlayEvent } from './controllers/connection.js';
import { LayoutController } from './controllers/layout-controller.js';
import { countRound, tellFinish, tellPage } from './controllers/report.js';
import { ScreenController } from './controllers/screen-controller.js';
import { SessionController, type Wanted } from './controllers/session-controller.js';
import { SettingsController } from './controllers/settings-controller.js';
import { SheetsController } from './controllers/sheets-controller.js';
import { GameAttributes } from './game-attributes.js';
import { gameStyles } from './game.styles.js';
import { isLowerCase } from './list-case.js';
import { hintsOf, lookProblem } from './look.js';
import { PageRound } from './page-round.js';
import { describeQuery } from './requests.js';
import { loadingCard, problemCard } from './views/cards.js';
import { clues, type Clues } from './views/clues.js';
import { describeSummary, endCard, resultsFor, type Ending } from './views/end-card.js';
import { frame } from './views/frame.js';
import { announce, describeNotice } from './views/notice.js';
import { solveField } from './views/solve-field.js';

/**
 * A whole game: it loads a list, and plays round after round.
 *
 * @tag hangman-game
 * @slot - Panels placed here, at any depth, replace the default layout.
 * @slot picture - Replaces the drawing, and keeps the default layout. It inherits `--hangman-used`, from 0 to 1.
 * @slot heading - Replaces the end screen's heading.
 * @slot result - Shown on the end screen, above its buttons.
 * @slot again - Replaces the label of the end screen's "play again" button.
 * @fires hangman-start - A round began. `detail.state`.
 * @fires hangman-guess - A move was made, also a `repeat` or an `invalid` one. `detail.outcome`, `detail.text`, `detail.state`.
 * @fires hangman-end - A round was won or lost. `detail.state`, and `detail.result` with the word's `id`.
 * @fires hangman-finish - The last round of a series ended. `detail.won`, `detail.played`, `detail.results`; `detail.practice` after a practice series.
 * @fires hangman-quit - The player chose to stop. `preventDefault` keeps the end screen.
 * @fires hangman-error - No round could start, a move was not sent, or the player's list could not be read. `detail.error` is a `HangmanError`.
 * @fires hangman-warning - Something in the list was left out or needs a look. `detail.warnings`. Once for each list.
 * @fires hangman-key - The player asks for a letter. `detail.letter`.
 * @fires hangman-solve - The player tries the whole word. `detail.text`.
 * @fires hangman-reveal - The player asks to be given a letter. A host answers with `revealLetter()`.
 * @fires hangman-timeout - The clock of a round that the host holds has run out. The host answers with `checkTime()`.
 * @fires hangman-again - The player asks for another round. `preventDefault` starts none.
 * @csspart scene - The default layout's grid of the lives and the word.
 * @csspart health - The lives in the default layout.
 * @csspart message - The line that tells the last move's outcome.
 * @csspart progress - "3 of 10", or "Word of the day".
 * @csspart category - The word's category.
 * @csspart hint-button - The button that shows the hint.
 * @csspart hint - The hint.
 * @csspart image - The word's picture.
 * @csspart reveal - The button that gives a letter.
 * @csspart clock - The time left.
 * @csspart listen - The button that says the word.
 * @csspart slow - The button that says it slowly.
 * @csspart mute - The button that switches the sounds off and on.
 * @csspart settings - The settings sheet.
 * @csspart summary - The summary after `rounds`.
 * @csspart practise - Its "practise these again" button.
 * @csspart share - The button that copies the day's result.
 * @csspart totals - Rounds won, and streaks.
 * @csspart tools - The row under the keys, with the field and the round buttons.
 * @csspart solve - The field for the whole word, with its button.
 * @csspart difference - In `spell`, what the player wrote above the word, with the difference marked.
 * @csspart note - The word's note, on the end screen.
 * @csspart help - The "how to play" sheet.
 * @csspart end - The end screen.
 * @csspart again - The "play again" button.
 * @csspart quit - The "quit" button.
 * @csspart error - An error message, with its button.
 * @csspart retry - The "try again" button.
 * @csspart key - A key of the default layout. It is also one of the next three, as in `::part(key hit)`.
 * @csspart unused - A key that has not been tried.
 * @csspart hit - A key whose letter is in the word.
 * @csspart miss - A key whose letter is not.
 * @csspart slot - A character of the word in the default layout, along with its state.
 * @csspart picture - The drawing in the default layout.
 * @csspart marker - A life in the default layout. A used one is also `lost`.
 * @cssprop [--hangman-accent=#5b5fe8] - Main buttons and highlights.
 * @cssprop [--hangman-accent-text=#fff] - Text on the accent colour.
 * @cssprop [--hangman-hit=#17854a] - Right letters and lives left.
 * @cssprop [--hangman-miss=#d63a3a] - Wrong letters and lives used.
 * @cssprop --hangman-surface - Keys, buttons and cards. By default a tint of the text colour.
 * @cssprop [--hangman-radius=0.6em] - Corners.
 */
export class HangmanGameElement extends GameAttributes {
  static override styles: CSSResultGroup = [baseStyles, containerStyles, controlStyles, gameStyles];

  readonly #language: LanguageController = new LanguageController(this, () => this.#settings.values.lang);
  readonly #layout = new LayoutController(this);
  readonly #screen = new ScreenController(this);
  readonly #memory = new Memory(this, () => given(this.storageKey));
  readonly #settings: SettingsController = new SettingsController(this, this.#memory, {
    pageLocale: (): string => this.#language.inherited,
    session: (): Session | undefined => this.#session,
    leave: (): void => this.#play.leave(),
  });
  readonly #play: SessionController = new SessionController(this, this.#memory, {
    wanted: (): Wanted => (this.#isHosted ? this.#pageRound : (this.session ?? this.#settings.request)),
    pageLocale: (): string => this.#language.inherited,
    onChange: (): void => {
      this.#followState();
      this.requestUpdate();
    },
    onEvent: (event: PlayEvent): void => {
      if (event.type === 'move') this.#screen.report(event.outcome, event.text);
      if (event.type === 'end' && this.#runsItself) countRound(this.#memory, event);
      tellPage(this, event);
    },
    onFinish: (state: SessionState): void => tellFinish(this, state),
    onUnsent: (cause: unknown): void => {
      this.#screen.report('unsent', '');
      fire(this, 'hangman-error', { error: asHangmanError(cause, 'The session did not take the move') });
    },
    onError: (error: HangmanError): void => {
      if (error.code !== 'no-match' || !this.#settings.widen()) fire(this, 'hangman-error', { error });
    },
  });
  readonly #sheets = new SheetsController(
    this,
    { settings: this.#settings, language: this.#language, play: this.#play },
    () => isOn(this.controls) && this.#runsItself,
  );
  readonly #extras: ExtrasController = new ExtrasController({
    host: this,
    state: (): GameState | undefined => this.#round,
    session: (): Session | undefined => this.#session,
    connection: (): Connection | undefined => this.#play.connection,
    t: (): Translate => this.#language.t,
    hasOpenSheet: (): boolean => this.#sheets.isOpen,
    holdsClock: (): boolean => this.#extras.all.some((extra) => extra.holdsClock),
    closeSheet: (): void => this.#sheets.show(undefined),
  });
  readonly #pageRound = new PageRound();
  #isHosted = false;
  #lookProblem?: HangmanError;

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
      takesPageKeys: (): boolean => this.#takesPageKeys,
    });
    const play = this.#play;
    this.addEventListener('hangman-key', ({ detail }) => play.connection?.move('guess', detail.letter));
    this.addEventListener('hangman-reveal', () => play.connection?.move('revealLetter'));
    this.addEventListener('hangman-solve', ({ detail }) => play.connection?.move('solve', detail.text));
    this.addEventListener('hangman-timeout', () => play.connection?.send(() => play.connection?.playable.checkTime?.()));
  }

  /** The round on show. Setting it hands control to the host: `null` shows a waiting game, and `undefined` hands control back. */
  get state(): GameState | null | undefined {
    return this.#isHosted ? (this.#pageRound.state.round ?? null) : this.#play.round;
  }

  @property({ attribute: false, hasChanged: (): boolean => true })
  set state(state: GameState | null | undefined) {
    this.#isHosted = state !== undefined;
    this.#pageRound.show(state ?? undefined);
    // At once, so that no move is missed if the page sets several states in a row.
    if (this.hasUpdated) this.#play.check();
  }

  /** The current round; `undefined` while loading, and for a round that is held elsewhere. */
  get game(): HangmanGame | undefined {
    return this.#session?.game;
  }

  /** Starts a round with the next word. One that was begun counts as lost. Resolves once the round is on show, or its error is. */
  async newRound(): Promise<void> {
    if (this.#isHosted) request(this, 'hangman-again');
    else await this.#play.next();
    await this.updateComplete;
  }

  /** Tells of a repeated or invalid move, which changes no state. A host that sets `state` calls it after each move. */
  report(outcome: Outcome, text: string = ''): void {
    this.#play.connection?.tellRefusal(outcome, text);
  }

  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.shadowRoot?.querySelector(selector) ?? null;
    const slotted = find('[part=end]') && this.querySelector<HTMLElement>('[data-focus]');
    const keyboard = this.#isPlaying ? this.#layout.keyboard : undefined;
    (find('.stage input') ?? slotted ?? find('.stage .card button') ?? keyboard ?? find('.game'))?.focus(options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    await this.#layout.panelsUpdated;
    return settled;
  }

  /** Not `willUpdate`, which comes before the controllers have acted on changed attributes. */
  protected override update(changed: PropertyValues): void {
    this.#followState();
    const board = { state: this.#round, locale: this.#language.locale, picture: this.picture, keyboard: this.keyboard };
    // After the first move, so that the end card does not wait for it.
    if (board.state?.guesses.length) resultsFor(this.#play.connection);
    const lives = Number(this.#settings.request.round.lives) || undefined;
    this.#layout.show(
      { ...board, isLowerCase: isLowerCase(this.#session?.source) },
      { ...this.#play.list.keysFor(), lives, accents: keyword(this.accents) },
    );
    const error = lookProblem(this);
    if (error && error.message !== this.#lookProblem?.message) fire(this, 'hangman-error', { error });
    this.#lookProblem = error;
    super.update(changed);
  }

  protected override render(): TemplateResult {
    const { t, locale, dir } = this.#language;
    const { notice } = this.#screen;
    const state = this.#round;
    const cover = this.#extras.all.map((extra) => extra.cover?.()).find(Boolean);
    const card = cover ?? this.#renderCard();
    const told = state && !card ? describeNotice(notice, state, t) : nothing;
    return frame({
      title: t('title'),
      locale,
      dir,
      isCustom: this.#layout.isCustom,
      isCovered: !!cover,
      awaitsText: !this.#settings.values.lang && this.#language.isWaiting,
      clues: this.#renderClues(),
      message: keyed(notice?.key, html`<span class=${notice?.outcome ?? ''}>${told}</span>`),
      card,
      activity: state?.activity,
      field: card ? nothing : this.#extras.all.map((extra) => extra.field?.()),
      typingHint: this.#takesPageKeys || state?.activity ? undefined : t('clickToType'),
      tools: this.#renderTools(),
      sheets: [this.#sheets.render(state), this.#renderNotes()],
      spoken: this.hasUpdated ? keyed(notice?.key, html`<span>${this.#spoken}</span>`) : nothing,
    });
  }

  get #session(): Session | undefined {
    return this.#isHosted ? undefined : this.#play.session;
  }

  get #round(): GameState | undefined {
    return this.state ?? undefined;
  }

  get #isPlaying(): boolean {
    // A series can be stopped in the middle of a round.
    return this.state?.status === 'playing' && !this.#play.connection?.hasSummary;
  }

  get #takesPageKeys(): boolean {
    return keyword(this.keyScope) === 'page' && !this.#settings.values.pageKeys;
  }

  /** Whether the attributes decide what is played, rather than a state or a session from the page. */
  get #runsItself(): boolean {
    return !this.#isHosted && !this.session;
  }

  get #problem(): string | undefined {
    const { t } = this.#language;
    const { error, isSlow } = this.#play;
    if (error) return missing.size ? t('errorPart') : describeError(error, t, describeQuery(this.#settings.request.round));
    return isSlow ? t('slow') : undefined;
  }

  get #spoken(): string | undefined {
    const { t } = this.#language;
    const { notice, now } = this.#screen;
    const state = this.#round;
    if (now.isResting) return t('rest');
    return this.#problem ?? (state && `${announce(notice, state, t)} ${describeSummary(this.#play.connection, t)}`);
  }

  #followState(): void {
    this.#screen.follow(this.#round, this.#play.connection?.roundId);
  }

  #renderClues(): TemplateResult {
    const extras = this.#extras.all;
    const { showsHint = false } = this.#screen.now;
    const view: Clues = {
      state: this.#round,
      connection: this.#play.connection,
      hints: extras.some(({ needsHint }) => needsHint) ? 'shown' : hintsOf(this, this.#round?.activity),
      showsHint,
      toggleHint: (): void => this.#screen.set({ showsHint: !showsHint }),
      extras: extras.map((extra) => extra.clue?.()),
    };
    return clues(view, this.#language.t);
  }

  /** `undefined` while a round is in play. */
  #renderCard(): TemplateResult | undefined {
    const { t } = this.#language;
    const { now, set } = this.#screen;
    const { connection } = this.#play;
    const problem = this.#problem;
    const state = this.#round;
    if (problem) return problemCard(problem, () => this.#play.retry(), t);
    if (this.#isPlaying) return undefined;
    if (!state || !connection) return loadingCard(this.#play.list.progress, t);
    const ending: Ending = {
      host: this,
      state,
      connection,
      isResting: now.isResting,
      totals: this.#runsItself ? this.#memory.data.totals : undefined,
      extras: this.#extras.all,
      hasCopied: !!now.hasCopied,
      onCopied: () => set({ hasCopied: true }),
      again: (): void => {
        // The card stays while a server is asked, and a second press must not skip a word.
        if (!this.#play.isPending && request(this, 'hangman-again') && !this.#isHosted && !this.#isPlaying)
          void this.#play.next();
      },
      quit: (): void => {
        if (request(this, 'hangman-quit') && !this.#isPlaying) set({ isResting: true });
      },
    };
    return endCard(ending, t);
  }

  #renderTools(): unknown[] {
    const solve = this.#round?.activity
      ? nothing
      : keyed(this.#isPlaying, solveField(this, this.#isPlaying, this.#session, this.#language.t));
    return [solve, this.#extras.all.map((extra) => extra.tool?.()), this.#sheets.renderButtons()];
  }

  /** Faults that the game plays on with. */
  #renderNotes(): unknown[] {
    const { t } = this.#language;
    const source = this.#play.list.result;
    // The advice is for the page's author. A player's own list is mended in its preview.
    const isGarbled = isWordList(source) && source.garbled && !this.#settings.values.list;
    return [
      missing.size && !this.#play.error ? html`<div role="alert">${problemCard(t('errorPart'), retryMissing, t)}</div>` : nothing,
      this.#lookProblem ? html`<p class="quiet" role="note">${describeError(this.#lookProblem, t)}</p>` : nothing,
      isGarbled ? html`<p class="quiet" role="note">${t('errorEncoding')}</p>` : nothing,
    ];
  }
}
