import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CampaignData } from '../../../core/modes/campaign-data.js';
import type { Player } from '../../../scores.js';
import { given } from '../../shared/attribute-values.js';
import { button, primaryButton } from '../../shared/controls.js';
import { MemoryController } from '../../shared/memory-controller.js';
import { numeric } from '../../shared/word-attributes.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { ModeElement, type Look } from '../shared/mode-element.js';
import { AccountController } from './account-controller.js';
import { BackupController } from './backup-controller.js';
import { ClassicController } from './classic-controller.js';
import type { Hub, ScreenName } from './hub.js';
import { hubStyles } from './hub.styles.js';
import { arcadePreferences, type ArcadePreferences } from './preferences.js';
import { ReaderController } from './reader-controller.js';
import { renderScreen } from './screens/index.js';

/**
 * The whole game in one tag: a menu, players, classic play, a duel, a campaign and score tables.
 *
 * @tag hangman-arcade
 * @fires hangman-result - A line was added to the log. `detail.result`.
 * @fires hangman-error - No round could start. `detail.error`.
 * @csspart greeting - The menu's greeting, with the player's wins.
 * @csspart mode - A large button of the menu.
 * @csspart menu - The button that leads back to the menu.
 * @csspart score - The points for a won round.
 * @csspart review - A round's guesses beside the computer's.
 * @csspart delivery - Whether the last result is saved.
 */
export class HangmanArcadeElement extends ModeElement {
  static override styles: CSSResultGroup = [arcadeStyles, hubStyles];

  /** For classic play: a whole number from 1 to 99. Default 9. */
  @property(numeric) lives?: number | string;

  /** The address of a JSON file with a campaign's levels, perks and story. The property also takes the data. */
  @property() campaign?: string | CampaignData;

  /** Rows in each table, up to 100. Default 5, and 10 for the fastest campaigns. */
  @property({ attribute: 'table-length' }) tableLength?: number | string;

  readonly #memory = new MemoryController();
  readonly #preferences: ArcadePreferences = arcadePreferences(this, this.#memory);
  readonly #account: AccountController = new AccountController(this, this.#preferences);
  readonly #classic: ClassicController = new ClassicController(this, () => this.player);
  readonly #reading: ReaderController = new ReaderController(this);
  readonly #backup = new BackupController(this);
  #screen: ScreenName = 'menu';
  #asksToLeave = false;

  constructor() {
    super();
    this.addEventListener('hangman-quit', () => this.#go('menu'));
  }

  /** Who is signed in; `undefined` for a guest. */
  get player(): Player | undefined {
    return this.#account.player;
  }

  /** @internal */
  override get look(): Look {
    return { ...super.look, ...(this.#preferences.chosen as Look) };
  }

  /** @internal */
  reset(): void {
    this.#classic.query = {};
    if (this.#screen === 'round') this.#go('play');
  }

  protected override willUpdate(): void {
    this.#memory.open(`arcade/${given(this.storageKey) ?? ''}`);
    this.#preferences.dropOverruled();
    super.willUpdate();
  }

  /** @internal */
  protected renderScreen(): unknown {
    const hub: Hub = {
      host: this,
      t: this.language.t,
      go: (screen: ScreenName): void => this.#go(screen),
      account: this.#account,
      classic: this.#classic,
      reading: this.#reading,
      backup: this.#backup,
      preferences: this.#preferences,
    };
    return html`${this.#screen === 'menu' || this.#asksToLeave ? nothing : this.#renderBar(hub)}
      <div class="screen" ?hidden=${this.#asksToLeave}>${renderScreen(hub, this.#screen)}</div>
      ${this.#asksToLeave ? this.#renderQuestion(hub) : nothing}`;
  }

  /** The duel or campaign on show. */
  get #mode(): (ModeElement & { isInPlay: boolean }) | null {
    return this.renderRoot.querySelector('hangman-duel,hangman-campaign');
  }

  #renderBar({ t, account: { player, standing } }: Hub): TemplateResult {
    const toMenu = (): void =>
      [this.#classic, this.#reading, this.#mode].some((mode) => mode?.isInPlay) ? this.#ask(true) : this.#go('menu');
    const wins = standing?.wins === undefined ? nothing : ` · ${t('wins', { count: standing.wins })}`;
    return html`<div class="bar">${button(t('menu'), toMenu, 'menu')}<p><b><bdi>${player?.name ?? t('guest')}</bdi></b>${wins}</p></div>`;
  }

  #renderQuestion({ t }: Hub): TemplateResult {
    const onKeydown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') this.#ask(false);
    };
    return html`<div class="panel sheet" role="alertdialog" aria-labelledby="question" @keydown=${onKeydown}>
      <h2 id="question" tabindex="-1" data-focus>${t('leaveQuestion')}</h2>
      <div class="row">${primaryButton(t('stay'), () => this.#ask(false))} ${button(t('leave'), () => this.#go('menu'))}</div>
    </div>`;
  }

  #ask(asksToLeave: boolean): void {
    this.#asksToLeave = asksToLeave;
    this.requestUpdate();
  }

  #go(screen: ScreenName): void {
    this.#mode?.reset();
    this.#classic.stop();
    this.#reading.stop();
    for (const task of [this.starter, this.#account.signing, this.#backup]) task.cancel();
    this.#screen = screen;
    this.#ask(false);
  }
}
