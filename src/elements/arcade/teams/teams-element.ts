import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { checkWhole, invalidOption } from '../../../core/checks.js';
import type { HangmanError } from '../../../core/errors.js';
import { checkRules } from '../../../core/game/round.js';
import type { Activity, GameOptions } from '../../../core/game/types.js';
import type { HouseRules, PlayOptions } from '../../../core/modes/mode-setup.js';
import { TeamGame, wordsIn, type TeamTerms } from '../../../core/modes/team-game.js';
import { DEFAULT_WORDS, MAX_TEAMS } from '../../../core/modes/teams.js';
import type { Session } from '../../../core/modes/session.js';
import type { WordSource } from '../../../core/word.js';
import { celebrationStyles } from '../../extras/celebration.js';
import { TypingController } from '../../shared/typing-controller.js';
import { asNumber, keyword } from '../../shared/attribute-values.js';
import { primaryButton } from '../../shared/controls.js';
import { fire } from '../../shared/events.js';
import { question } from '../../shared/leave-question.js';
import { numeric } from '../../shared/word-attributes.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import { LanguageController } from '../../text/language-controller.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { board, pictureSlot } from '../shared/board.js';
import { problem } from '../shared/placeholders.js';
import { MatchController } from '../shared/match-controller.js';
import { ScreenElement, screenFrame } from '../shared/screen-element.js';
import { ScrollController } from '../shared/scroll-controller.js';
import { ArcadeWords } from '../shared/words.js';
import type { ArcadeText } from '../text/types.js';
import { Commands, type Command } from './commands.js';
import { podium } from './podium.js';
import { podiumStyles } from './podium.styles.js';
import { TeamsForm, type TeamsOffer } from './teams-form.js';
import { teamsStyles } from './teams.styles.js';
import { boardContent, describeTurn, standings } from './views.js';

/**
 * A class plays in 2 to 6 teams on one screen, with turns, running totals and a podium.
 *
 * @tag hangman-teams
 * @slot picture - Replaces the drawing.
 * @fires hangman-error - No game could start. `detail.error`.
 * @fires hangman-warning - Something in the list was left out or needs a look. `detail.warnings`. Once for each list.
 * @csspart team - A team's name and points.
 * @csspart turn - The team whose turn it is.
 * @csspart progress - "3 of 12".
 * @csspart undo - The button that takes back a step.
 * @csspart skip - The button that skips the word.
 * @csspart finish - The button that ends the game early.
 * @csspart full-screen - The button for the full screen.
 * @csspart podium - The teams in the order of their points.
 * @csspart place - One team on the podium.
 * @cssprop [--hangman-teams-height=100vh] - The height that a wide game fills. Make it less to leave room for a page's header.
 */
export class HangmanTeamsElement extends ScreenElement {
  static override styles: CSSResultGroup = [arcadeStyles, celebrationStyles, teamsStyles, podiumStyles];

  /** The names to offer, as `Red, Blue, Green`: up to 6. The property also takes an array. */
  @property() teams?: string | readonly string[];

  /** `guess` (default) letters in any order, `spell` the whole word, or place its shuffled `tiles`. */
  @property() activity?: Activity;

  /** With `strict`, capitals count in `spell`. */
  @property() capitals?: GameOptions['capitals'];

  /** For each word, shared by all teams: a whole number from 1 to 99. Default 7. */
  @property(numeric) lives?: number | string;

  /** How many words to offer, or `all`. It is rounded down so that each team starts as many. Default 12. */
  @property(numeric) rounds?: number | string;

  /** Keeps this page's game apart from others on the same site. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** @internal */
  readonly language: LanguageController<ArcadeText> = new LanguageController(this);
  readonly #words = new ArcadeWords(this);
  readonly #form = new TeamsForm(this, (terms) => this.#start(terms));
  readonly #commands = new Commands(this, () => this.#offeredCommands);
  readonly #matches = new MatchController<TeamGame>(this, {
    name: 'teams',
    inputs: (): object => ({ source: this.#words.list.result, ...this.#rules, timeLimit: undefined }),
    open: (saved): TeamGame | undefined => this.#options && TeamGame.open(this.#options, saved),
  });
  #failure?: HangmanError;
  /** What was on show just after an undo, for as long as that is news. */
  #undone?: object;
  /** The state at which the class has been asked whether to erase its points. */
  #askedAt?: object;

  constructor() {
    super();
    new ScrollController(this, () => [this.#match?.session.label?.id, this.#match?.isAtPodium]);
    // A letter counts while the focus is on a button or a blank space beside the board, too.
    new TypingController(this, { isPlaying: (): boolean => this.#isPlaying, takesPageKeys: (): boolean => false });
    this.addEventListener('hangman-key', (event) => {
      if (event.composedPath()[0] !== this) return;
      const game = this.renderRoot.querySelector('hangman-game');
      // In spelling a letter is no move, and belongs in the board's field.
      if (game?.state?.activity === 'spell') fire(game, 'hangman-key', event.detail);
      else this.#act((match) => match.session.guess(event.detail.letter));
    });
  }

  /** @internal */
  get session(): Session | undefined {
    return this.#match?.session;
  }

  get #match(): TeamGame | undefined {
    return this.#matches.match;
  }

  protected override render(): TemplateResult {
    const match = this.#match;
    const screen = this.#words.render((source) => {
      if (!match) return this.#renderSetUp(source);
      return match.isAtPodium ? this.#renderPodium(match) : this.#renderGame(match);
    });
    return screenFrame(this.language, html`${screen}<p class="spoken" role="status">${this.#spoken}</p>`);
  }

  /** The clock is chosen on the set-up screen, so it is among the terms instead. */
  get #options(): PlayOptions | undefined {
    const source = this.#words.list.result;
    return source && { source, ...this.#words.options, ...this.#rules, timeLimit: undefined };
  }

  get #rules(): HouseRules {
    return { ...this.#words.rules, activity: keyword(this.activity), capitals: keyword(this.capitals) };
  }

  get #isPlaying(): boolean {
    return this.#match?.session.state.round?.status === 'playing' && !this.#match.isAtPodium;
  }

  get #spoken(): string {
    const match = this.#match;
    const { t } = this.language;
    if (!match || match.isAtPodium) return '';
    return `${this.#undone === match.session.state ? t('moveUndone') : ''} ${describeTurn(match, t)}`;
  }

  get #offeredCommands(): Command[] {
    const match = this.#match;
    const { t } = this.language;
    if (!match) return [];
    const undo = (): void => {
      this.#act((match) => match.undo());
      this.#undone = match.session.state;
    };
    const skip = (): void => this.#act((match) => match.skip());
    const finish = (): void => this.#act((match) => match.finish());
    // In an alphabet that has digits, they are guesses.
    const digit = (key: string): string | undefined =>
      match.session.state.round?.keys.some(({ letter }) => letter === key) ? undefined : key;
    const inPlay = [
      { part: 'skip', label: t('skip'), key: digit('1'), isOff: !this.#isPlaying, run: skip },
      { part: 'finish', label: t('finishGame'), key: digit('9'), run: finish },
    ];
    const fullScreen = {
      part: 'full-screen',
      label: t('fullScreen'),
      key: digit('0'),
      run: (): void => this.#toggleFullScreen(),
    };
    return [
      { part: 'undo', label: t('undo'), key: 'Backspace', isOff: !match.canUndo, run: undo },
      ...(match.isAtPodium ? [] : inPlay),
      ...(this.ownerDocument.fullscreenEnabled ? [fullScreen] : []),
    ];
  }

  /** Throws if an attribute is wrong. */
  #offer(source: WordSource): TeamsOffer {
    const listed = typeof this.teams === 'string' ? this.teams.split(/[,،]/) : (this.teams ?? []);
    const names = listed.map((name) => name.trim()).filter(Boolean);
    if (names.length > MAX_TEAMS) throw invalidOption('teams', names.join(', '), `up to ${MAX_TEAMS} names`);
    const { timeLimit } = checkRules({ ...this.#rules, lives: asNumber(this.lives) });
    const available = wordsIn(source);
    const isAll = keyword(String(this.rounds)) === 'all';
    const wanted = isAll ? available : checkWhole('rounds', asNumber(this.rounds) ?? DEFAULT_WORDS, 1);
    return { names, words: Math.min(wanted, available), available, timeLimit };
  }

  #renderSetUp(source: WordSource): TemplateResult {
    const { t } = this.language;
    try {
      const form = this.#form.render(this.#offer(source), t);
      this.#failure = undefined;
      return form;
    } catch (cause) {
      const error = asHangmanError(cause);
      if (error.message !== this.#failure?.message) fire(this, 'hangman-error', { error });
      this.#failure = error;
      return problem(describeError(error, t), t, () => this.requestUpdate());
    }
  }

  #renderGame(match: TeamGame): TemplateResult {
    const { t } = this.language;
    // After the last word comes the podium, and no new series.
    const onAgain = (event: Event): void => {
      if (!match.session.state.finished) return;
      event.preventDefault();
      this.#act(() => match.finish());
    };
    return html`<div class="arena match">
      ${standings(match, t)}
      <div class="scene">
        <b part="progress">${t('progress', { number: match.wordNumber, total: match.setup.words })}</b>
        <hangman-health exportparts="picture,marker,lost" .picture=${this.picture} .state=${match.session.state.round}>${pictureSlot(this)}</hangman-health>
      </div>
      ${board({ session: match.session, look: this, takesTurns: true, onAgain, content: boardContent(match, t) })} ${this.#commands.render()}
    </div>`;
  }

  #renderPodium(match: TeamGame): TemplateResult {
    const again = (): void => {
      this.#form.remember(match.setup);
      this.#matches.leave();
      this.requestUpdate();
    };
    const ask = (at?: object): void => {
      this.#askedAt = at;
      this.requestUpdate();
    };
    const { t } = this.language;
    const { state } = match.session;
    const controls =
      this.#askedAt === state
        ? question(t('eraseQuestion'), t('keepPoints'), t('again'), { stay: () => ask(), leave: again })
        : html`<div class="row">${primaryButton(t('again'), () => ask(state), 'again')} ${this.#commands.render()}</div>`;
    return html`<div class="arena ceremony">${podium(match, this.language)} ${controls}</div>`;
  }

  #start(terms: TeamTerms): void {
    if (this.#options) this.#matches.start(TeamGame.create(this.#options, { ...terms, lives: asNumber(this.lives) }));
  }

  /** Does nothing if another tab has moved on from what is on show. The board gets the focus back, for the next letter. */
  #act(action: (match: TeamGame) => void): void {
    const shown = this.#match?.session.state;
    this.#matches.refresh();
    if (this.#match && this.#match.session.state === shown) action(this.#match);
    this.#refocus();
  }

  #refocus(): void {
    void this.updateComplete.then(() => this.focus({ preventScroll: true }));
  }

  #toggleFullScreen(): void {
    const change = this.matches(':fullscreen') ? this.ownerDocument.exitFullscreen() : this.requestFullscreen();
    // A browser that refuses leaves the game as it is.
    change.catch(() => undefined);
    this.#refocus();
  }
}
