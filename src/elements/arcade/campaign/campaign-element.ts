import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CampaignData, CheckedCampaign } from '../../../core/modes/campaign-data.js';
import { CampaignRun, type CampaignTerms } from '../../../core/modes/campaign-run.js';
import type { Campaign } from '../../../core/modes/campaign.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';
import type { Session } from '../../../core/modes/session.js';
import type { WordSource } from '../../../core/word.js';
import type { Player } from '../../../scores.js';
import { fire } from '../../shared/events.js';
import { Job } from '../../shared/job.js';
import { leaveQuestion } from '../../shared/leave-question.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import { LanguageController } from '../../text/language-controller.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { board, pictureSlot } from '../shared/board.js';
import { loading, problem } from '../shared/placeholders.js';
import { LogController } from '../shared/log-controller.js';
import { ModeAttributes } from '../shared/mode-attributes.js';
import { MatchController } from '../shared/match-controller.js';
import { screenFrame } from '../shared/screen-element.js';
import { ScrollController } from '../shared/scroll-controller.js';
import { ArcadeWords } from '../shared/words.js';
import type { ArcadeText } from '../text/types.js';
import { CampaignForm } from './campaign-form.js';
import { campaignStyles } from './campaign.styles.js';
import { loadCampaign } from './load-campaign.js';
import { story, trail } from './story.js';
import { TypewriterController } from './typewriter-controller.js';

type Plan = [CampaignTerms | undefined, WordSource | undefined, CheckedCampaign | undefined];

/**
 * A story in levels, in which every guess costs one.
 *
 * @tag hangman-campaign
 * @slot picture - Replaces the drawing.
 * @fires hangman-result - A line was added to the log: the run's start, a level, or its end. `detail.result`.
 * @fires hangman-quit - The player chose to stop.
 * @fires hangman-error - No run could start. `detail.error`.
 * @fires hangman-warning - Something in the list was left out or needs a look. `detail.warnings`. Once for each list.
 * @csspart story - A scene or an ending.
 */
export class HangmanCampaignElement extends ModeAttributes {
  static override styles: CSSResultGroup = [arcadeStyles, campaignStyles];

  /** The name to offer. The property also takes a signed-up player, who is not asked. */
  @property() player?: string | Player;

  /** The address of a JSON file with levels, perks and story. The property also takes the data. */
  @property() campaign?: string | CampaignData;

  /** @internal */
  readonly language: LanguageController<ArcadeText> = new LanguageController(this);
  readonly #words = new ArcadeWords(this);
  readonly #log = new LogController(this);
  readonly #form = new CampaignForm(this);
  readonly #data = new Job(this, {
    args: (): [string | CampaignData | undefined] => [this.campaign],
    task: ([campaign], { signal }): Promise<CheckedCampaign> => loadCampaign(campaign, signal),
    onError: (error): void => this.#fail(error),
  });
  /** Draws a run's words, once the player has chosen the terms. */
  readonly #planner = new Job(this, {
    args: (): Plan => [this.#terms, this.#words.list.result, this.#data.result],
    task: ([terms, source, data], { signal }): Promise<CampaignRun> | undefined =>
      terms && source && data && CampaignRun.plan({ source, ...this.#words.options }, data, terms, signal),
    onComplete: (match): void => this.#begin(match),
    onError: (error): void => this.#fail(error),
  });
  readonly #matches = new MatchController<CampaignRun>(this, {
    name: 'campaign',
    owner: (): string | undefined => this.#signedIn?.id,
    log: this.#log,
    inputs: (): object => ({
      source: this.#words.list.result,
      data: this.#data.result,
      ...this.#words.rules,
    }),
    open: (saved): CampaignRun | undefined => this.#open(saved),
  });
  readonly #typewriter = new TypewriterController(this, () => (this.#match?.stage === 'level' ? '' : (this.run?.story ?? '')));
  #terms?: CampaignTerms;
  /** The round after which the player has been asked whether to leave. */
  #askedAfter?: string;

  constructor() {
    super();
    new ScrollController(this, () => [this.#match?.session.label?.id, this.#match?.stage]);
  }

  /** The run in play, if there is one. */
  get run(): Campaign | undefined {
    return this.#match?.run;
  }

  /** @internal */
  get session(): Session | undefined {
    return this.#match?.session;
  }

  get #match(): CampaignRun | undefined {
    return this.#matches.match;
  }

  /** @internal Leaves on purpose, and goes back to the perks. */
  leave(): void {
    if (this.#match) this.#form.remember(this.#match.setup);
    this.#terms = undefined;
    this.#matches.leave();
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { t } = this.language;
    const { result: data, failure, retry } = this.#data;
    const screen = failure
      ? problem(t('errorCampaign', { reason: asHangmanError(failure.error).message }), t, retry)
      : this.#words.render(() => (this.#match ? this.#renderRun(this.#match) : this.#renderSetUp(data)));
    return screenFrame(this.language, screen);
  }

  get #signedIn(): Player | undefined {
    return typeof this.player === 'object' ? this.player : undefined;
  }

  #renderSetUp(data: CheckedCampaign | undefined): TemplateResult {
    const { t } = this.language;
    const { failure } = this.#planner;
    // "Try again" goes back to the perks, since another may need other lengths.
    if (failure) return problem(this.#describe(failure.error), t, () => this.leave());
    if (!data || this.#terms) return loading(t);
    return this.#form.render({ t, data, player: this.player, start: (terms) => (this.#terms = terms) });
  }

  #renderRun(match: CampaignRun): unknown {
    const { t } = this.language;
    const { run, data, stage } = match;
    if (!run || !stage) return loading(t);
    const proceed = (): void => this.#proceed(match);
    const onward = stage === 'ending' ? (): void => this.leave() : proceed;
    const screen = stage === 'level' ? this.#renderLevel(match) : story(t, run, data, this.#typewriter, onward);
    return [trail(t, run, data), screen, this.#log.render(t)];
  }

  #renderLevel(match: CampaignRun): TemplateResult {
    const { t } = this.language;
    if (match.session.atStake && this.#askedAfter === match.session.label?.id) {
      const leave = (): void => {
        this.leave();
        fire(this, 'hangman-quit', {});
      };
      return leaveQuestion(t, match.session.atStake, { stay: () => this.#ask(undefined), leave });
    }
    const onAgain = (event: Event): void => {
      event.preventDefault();
      this.#proceed(match);
    };
    const onQuit = (event: Event): void => {
      if (!match.session.atStake) return this.leave();
      event.preventDefault();
      event.stopPropagation();
      this.#ask(match.session.label?.id);
    };
    const content = html`${pictureSlot(this)}<span slot="again">${t('onward')}</span>`;
    return board({ session: match.session, look: this, onAgain, onQuit, content });
  }

  #ask(afterRound: string | undefined): void {
    this.#askedAfter = afterRound;
    this.requestUpdate();
  }

  #proceed(match: CampaignRun): void {
    const shown = match.session.label?.id;
    this.#matches.refresh();
    // Another tab may have gone on already.
    if (this.#match?.session.label?.id === shown) void match.proceed();
    this.requestUpdate();
  }

  #begin(match: CampaignRun | undefined): void {
    if (!match || !this.#terms) return;
    this.#terms = undefined;
    this.#matches.start(match);
    void match.begin();
  }

  #open(saved: SavedSession): CampaignRun | undefined {
    const source = this.#words.list.result;
    const data = this.#data.result;
    const match = source && data && CampaignRun.open({ source, ...this.#words.options }, data, saved);
    return match?.belongsTo(this.#signedIn) ? match : undefined;
  }

  #describe(error: unknown): string {
    const { t } = this.language;
    const failure = asHangmanError(error);
    if (failure.code !== 'no-match') return describeError(failure, t);
    return t('errorLength', { length: t('letters', { count: Number(failure.details.subject) }) });
  }

  #fail(error: unknown): void {
    fire(this, 'hangman-error', { error: asHangmanError(error) });
  }
}
