import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { HangmanError } from '../../../core/errors.js';
import { DuelMatch } from '../../../core/modes/duel-match.js';
import { SIDES } from '../../../core/modes/duel-state.js';
import type { Duel } from '../../../core/modes/duel.js';
import { areAllPresent, entrantFor } from '../../../core/modes/entrants.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';
import type { Session } from '../../../core/modes/session.js';
import type { Difficulty, WordSource } from '../../../core/word.js';
import type { Player } from '../../../scores.js';
import { asNumber } from '../../shared/attribute-values.js';
import { fire } from '../../shared/events.js';
import { numeric } from '../../shared/word-attributes.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import { LanguageController } from '../../text/language-controller.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { board } from '../shared/board.js';
import { Dictionary } from '../shared/dictionary.js';
import { LogController } from '../shared/log-controller.js';
import { ModeAttributes } from '../shared/mode-attributes.js';
import { MatchController } from '../shared/match-controller.js';
import { problem } from '../shared/placeholders.js';
import { screenFrame } from '../shared/screen-element.js';
import { ScrollController } from '../shared/scroll-controller.js';
import { ArcadeWords } from '../shared/words.js';
import type { ArcadeText } from '../text/types.js';
import { DuelForm } from './duel-form.js';
import { duelStyles } from './duel.styles.js';
import { OpponentController } from './opponent-controller.js';

/**
 * Two players take turns on one word, each with their own lives. With a `dictionary`, the second can be the computer.
 *
 * @tag hangman-duel
 * @fires hangman-result - A line was added to the log, one for each player. `detail.result`.
 * @fires hangman-quit - The players chose to stop.
 * @fires hangman-error - No duel could start. `detail.error`.
 * @fires hangman-warning - Something in the list was left out or needs a look. `detail.warnings`. Once for each list.
 * @csspart side - A player's name and lives.
 * @csspart turn - The side whose turn it is, or which has won.
 */
export class HangmanDuelElement extends ModeAttributes {
  static override styles: CSSResultGroup = [arcadeStyles, duelStyles];

  /** The names to offer, as `Ada, Ben`. The property also takes an array of names and signed-up players. */
  @property() players?: string | readonly (string | Player)[];

  /** Each player's: a whole number from 1 to 50. Default 7. */
  @property(numeric) lives?: number | string;

  /** @internal Set by an arcade that is still loading the dictionary to hand on. */
  @property({ attribute: false }) awaitsDictionary?: boolean;

  /** @internal */
  readonly language: LanguageController<ArcadeText> = new LanguageController(this);
  readonly #words = new ArcadeWords(this);
  readonly #dictionary = new Dictionary(this);
  readonly #log = new LogController(this);
  readonly #form = new DuelForm(this);
  readonly #matches = new MatchController<DuelMatch>(this, {
    name: 'duel',
    log: this.#log,
    inputs: (): object => ({
      source: this.#words.list.result,
      players: this.#signedIn.map(({ id }) => id).join(),
      ...this.#words.rules,
    }),
    open: (saved): DuelMatch | undefined => this.#open(saved),
  });
  #failure?: HangmanError;

  constructor() {
    super();
    new ScrollController(this, () => [this.#match?.session.label?.id]);
    new OpponentController(this, this.#matches, this.#dictionary);
  }

  /** The duel in play, if there is one. */
  get duel(): Duel | undefined {
    return this.#match?.duel;
  }

  /** @internal */
  get session(): Session | undefined {
    return this.#match?.session;
  }

  get #match(): DuelMatch | undefined {
    return this.#matches.match;
  }

  /** @internal */
  get atStake(): 'series' | 'round' | undefined {
    return this.#match?.atStake;
  }

  /** @internal Leaves on purpose, and goes back to the names. */
  leave(): void {
    if (this.#match) this.#form.remember(this.#match.setup);
    this.#failure = undefined;
    this.#matches.leave();
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const screen = this.#words.render((source) => (this.#match ? this.#renderDuel(this.#match) : this.#renderSetUp(source)));
    return screenFrame(this.language, [screen, this.#dictionary.renderFailure(this.language.t)]);
  }

  get #offered(): readonly (string | Player)[] {
    return typeof this.players === 'string' ? this.players.split(',') : (this.players ?? []);
  }

  get #signedIn(): Player[] {
    return this.#offered.filter((player) => typeof player === 'object');
  }

  #open(saved: SavedSession): DuelMatch | undefined {
    const source = this.#words.list.result;
    const match = source && DuelMatch.open({ source, ...this.#words.options }, saved);
    return match && areAllPresent(match.setup.players, this.#signedIn) ? match : undefined;
  }

  #renderSetUp(source: WordSource): TemplateResult {
    const { t } = this.language;
    if (this.#failure) return problem(describeError(this.#failure, t), t, () => this.leave());
    return this.#form.render({
      t,
      names: this.#offered.map((player) => (typeof player === 'string' ? player.trim() : player.name)),
      hasComputer: this.#dictionary.knows(this.#words.options.locale),
      start: (names, computer) => this.#start(source, names, computer),
    });
  }

  #renderDuel(match: DuelMatch): TemplateResult {
    const state = match.duel?.state;
    const active = state?.round.status === 'playing' ? state.turn : state?.winner;
    const call = active === undefined ? '' : this.#callFor(match, match.setup.players[active]?.name ?? '');
    const sides = SIDES.map(
      (side) => html`<div part="side ${side === active ? 'turn' : ''}">
        <p class="name">${side === active ? call : html`<bdi>${match.setup.players[side]?.name}</bdi>`}</p>
        <hangman-health picture="none" .state=${match.side(side)}></hangman-health>
        ${match.isComputer(side) ? this.#renderLearning() : nothing}
      </div>`,
    );
    const heading = state?.winner === undefined ? nothing : html`<span slot="heading">${call}</span>`;
    const content = html`${heading}<span slot="again">${this.language.t('rematch')}</span>`;
    return html`<div class="sides">${sides}</div>
      ${board({ session: match.session, look: this, takesTurns: true, onQuit: () => this.leave(), content })}
      <p class="spoken" role="status">${call}</p>
      ${this.#log.render(this.language.t)}`;
  }

  #renderLearning(): unknown {
    if (this.#dictionary.solver()) return nothing;
    return html`<progress aria-label=${this.language.t('loading')} value=${this.#dictionary.share ?? nothing}></progress>`;
  }

  #callFor({ isComputersTurn, duel }: DuelMatch, name: string): string {
    const { t } = this.language;
    if (isComputersTurn) return t('thinking');
    return t(duel?.state.winner === undefined ? 'turn' : 'winner', { name });
  }

  #start(source: WordSource, names: readonly string[], computer?: Difficulty): void {
    const terms = { players: names.map((name) => entrantFor(name, this.#signedIn)), lives: asNumber(this.lives), computer };
    this.#form.remember(terms);
    try {
      this.#matches.start(DuelMatch.create({ source, ...this.#words.options }, terms));
    } catch (error) {
      this.#failure = asHangmanError(error);
      fire(this, 'hangman-error', { error: this.#failure });
    }
  }
}
