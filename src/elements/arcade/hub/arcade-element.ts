import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CampaignData } from '../../../core/modes/campaign-data.js';
import { livesForPoints } from '../../../core/modes/points.js';
import { SheetStore } from '../../../core/scores/sheet/sheet-store.js';
import type { Player } from '../../../scores.js';
import { Memory } from '../../memory/memory.js';
import { asNumber, given } from '../../shared/attribute-values.js';
import { leaveQuestion } from '../../shared/leave-question.js';
import { untilSurveyed } from '../../shared/survey.js';
import { numeric } from '../../shared/word-attributes.js';
import { LanguageController } from '../../text/language-controller.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { lookOf, pictureSlot, type Look } from '../shared/board.js';
import { Dictionary } from '../shared/dictionary.js';
import { LogController } from '../shared/log-controller.js';
import { ModeAttributes } from '../shared/mode-attributes.js';
import { screenFrame } from '../shared/screen-element.js';
import { ScrollController } from '../shared/scroll-controller.js';
import { ArcadeWords } from '../shared/words.js';
import type { ArcadeText } from '../text/types.js';
import { AccountController } from './account-controller.js';
import { BackButton } from './back-button.js';
import { BackupController } from './backup-controller.js';
import { Bookmark } from './bookmark.js';
import { ClassicController } from './classic-controller.js';
import { GuestWin } from './guest-win.js';
import { hubStyles } from './hub.styles.js';
import { menuStyles } from './menu.styles.js';
import { meter } from './meter.js';
import { Navigation, type Go, type Screen, type ScreenName } from './navigation.js';
import { arcadePreferences, type ArcadePreferences } from './preferences.js';
import { ReaderController } from './reader-controller.js';
import { accountScreen } from './screens/account.js';
import { playScreen, roundScreen } from './screens/classic.js';
import { helpScreen, menuBar, menuScreen } from './screens/menu.js';
import { readerScreen } from './screens/reader.js';
import { ReviewSheet } from './screens/review.js';
import { settingsScreen } from './screens/settings.js';
import { campaignScreen, duelScreen, scoresScreen } from './screens/tags.js';
import { StoreStatus } from './store-status.js';

/**
 * The whole game in one tag: a menu, players, classic play, a duel, a campaign and score tables.
 *
 * @tag hangman-arcade
 * @slot picture - Replaces the drawing.
 * @fires hangman-result - A line was added to the log. `detail.result`.
 * @fires hangman-error - No round could start. `detail.error`.
 * @fires hangman-warning - Something in the list was left out or needs a look. `detail.warnings`. Once for each list.
 * @csspart greeting - The menu's greeting, with the player's wins.
 * @csspart mode - A large button of the menu.
 * @csspart menu - The button that leads back to the menu.
 * @csspart meter - A classic round's time so far, and the points that a win now would bring.
 * @csspart score - The points for a won round.
 * @csspart review - A round's guesses beside the computer's.
 * @csspart delivery - Whether the last result is saved.
 */
export class HangmanArcadeElement extends ModeAttributes {
  static override styles: CSSResultGroup = [arcadeStyles, hubStyles, menuStyles];

  /** For classic play: a whole number from 1 to 99. Default 9. With a `sheet`, players cannot change it. */
  @property(numeric) lives?: number | string;

  /** The address of a JSON file with a campaign's levels, perks and story. The property also takes the data. */
  @property() campaign?: string | CampaignData;

  /** Rows in each table, up to 100. Default 5, and 10 for the fastest campaigns. */
  @property({ attribute: 'table-length' }) tableLength?: number | string;

  /** @internal */
  readonly language: LanguageController<ArcadeText> = new LanguageController(this, () => this.#preferences.chosen.lang);
  readonly #memory = new Memory(this, () => `arcade/${given(this.storageKey) ?? ''}`);
  readonly #preferences: ArcadePreferences = arcadePreferences(this, this.#memory);
  /** The choices that play began with. Those of another tab wait until it is left. */
  #terms: ArcadePreferences['chosen'] = {};
  readonly #words: ArcadeWords = new ArcadeWords(this, {
    lang: (): string | undefined => this.#terms.lang,
    isUntimed: (): boolean => !!this.#terms.timeLimit && !this.#sharesScores,
  });
  readonly #dictionary = new Dictionary(this);
  readonly #log = new LogController(this);
  readonly #status = new StoreStatus(this);
  readonly #account: AccountController = new AccountController(this, this.#preferences, () => this.#go('menu'));
  readonly #guest = new GuestWin(this, this.#log, this.#preferences);
  readonly #classic: ClassicController = new ClassicController(this, {
    memory: this.#memory,
    words: this.#words,
    log: this.#log,
    guest: this.#guest,
    isOn: (): boolean => this.#navigation.screen === 'round',
    lives: (): number => this.#lives,
    player: (): Player | undefined => this.player,
  });
  readonly #review = new ReviewSheet(this, this.#dictionary);
  readonly #reading: ReaderController = new ReaderController(this, {
    words: this.#words,
    dictionary: this.#dictionary,
    memory: this.#memory,
    preferences: this.#preferences,
    isOn: (): boolean => this.#navigation.screen === 'reader',
  });
  readonly #bookmark = new Bookmark(this.#memory, this.#preferences, this.#classic);
  readonly #backup = new BackupController(this);
  readonly #navigation: Navigation = new Navigation(this, (screen) => this.#screens[screen].activity?.(), this.#bookmark.move);
  readonly #go: Go = this.#navigation.go;

  /** A new screen is a row here, and a button that goes to it. */
  readonly #screens: Readonly<Record<ScreenName, Screen>> = {
    menu: { render: (t) => menuScreen(t, this.#go, this.#account, this.#status, this.#hasReader) },
    help: { render: (t) => helpScreen(t, this.#hasReader) },
    signUp: { render: (t) => accountScreen(t, this.#go, this.#account, 'signUp'), activity: () => this.#account },
    signIn: { render: (t) => accountScreen(t, this.#go, this.#account, 'signIn'), activity: () => this.#account },
    scores: { render: (t) => scoresScreen(t, this) },
    myPage: { render: (t) => scoresScreen(t, this, this.player) },
    settings: {
      render: () =>
        settingsScreen(this.language, this.#preferences, this.#backup, {
          store: this.#status.opened?.store,
          lives: this.#lives,
          sharesScores: this.#sharesScores,
        }),
      activity: () => this.#backup,
    },
    play: {
      render: (t) =>
        this.#words.render((source) => playScreen(t, this.#go, this.#classic, source, untilSurveyed(this, source, t('loading')))),
    },
    round: {
      render: () =>
        this.#words.render(() =>
          roundScreen(this.language, this.#classic, {
            look: this.#look,
            picture: pictureSlot(this),
            guest: this.#guest,
            log: this.#log,
            review: this.#review,
          }),
        ),
      activity: () => this.#classic,
    },
    reader: {
      render: () => readerScreen(this.language, this.#reading, this.#look, pictureSlot(this)),
      activity: () => this.#reading,
    },
    duel: {
      render: () => duelScreen(this, this.#words, this.#dictionary, this.#look),
      activity: () => this.renderRoot.querySelector('hangman-duel'),
    },
    campaign: {
      render: () => campaignScreen(this, this.#words, this.#look),
      activity: () => this.renderRoot.querySelector('hangman-campaign'),
    },
  };

  constructor() {
    super();
    new ScrollController(this, () => [this.#navigation.screen, this.#classic.session?.label?.id, !this.#reading.reader]);
    new BackButton(this, {
      field: (): string => `hangman-arcade/${given(this.storageKey) ?? ''}`,
      canClose: (): boolean => this.#navigation.screen !== 'menu' && !this.#navigation.question,
      close: this.#navigation.toMenu,
    });
    this.addEventListener('hangman-quit', this.#navigation.toMenu);
  }

  /** Who is signed in; `undefined` for a guest. */
  get player(): Player | undefined {
    return this.#account.player;
  }

  protected override willUpdate(changed: PropertyValues): void {
    // Also after the first update, since a script may set the words or the key late.
    if (changed.size || !this.hasUpdated) this.#navigation.reopen(this.#bookmark.screen);
    const isInPlay = this.#screens[this.#navigation.screen].activity?.()?.session;
    if (changed.size || !isInPlay) this.#terms = this.#preferences.chosen;
  }

  protected override render(): TemplateResult {
    const { t } = this.language;
    const { screen, question, toMenu } = this.#navigation;
    return screenFrame(
      this.language,
      html`${screen === 'menu' || question ? nothing : menuBar(t, toMenu, this.#account, meter(t, this.#classic.session?.game))}
        <div class="screen" ?hidden=${!!question}>${this.#screens[screen].render(t)}</div>
        ${question ? leaveQuestion(t, question.stake, question) : nothing} ${this.#dictionary.renderFailure(t)}`,
    );
  }

  get #look(): Look {
    const look = lookOf(this, this.#preferences.chosen);
    // The board is only hidden behind the question, and must not speak from there.
    return this.#navigation.question ? { ...look, speak: undefined } : look;
  }

  /** Guessing the player's word needs a dictionary. */
  get #hasReader(): boolean {
    return !!this.dictionary && !this.#dictionary.hasFailed;
  }

  get #sharesScores(): boolean {
    return !!given(this.sheet) || this.store instanceof SheetStore;
  }

  get #lives(): number {
    const chosen = asNumber(this.#preferences.chosen.lives);
    return livesForPoints({ page: asNumber(this.lives), chosen, isShared: this.#sharesScores });
  }
}
