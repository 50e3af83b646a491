import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { CampaignData } from '../../../core/modes/campaign-data.js';
import { Campaign } from '../../../core/modes/campaign.js';
import { campaignResult, roundResult, type ResultOwner } from '../../../core/scores/results.js';
import type { WordSource } from '../../../core/word.js';
import type { Player } from '../../../scores.js';
import { primaryButton } from '../../shared/controls.js';
import { fire } from '../../shared/events.js';
import { asHangmanError } from '../../text/describe-error.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { fault, field, loading, nameIn, problem, valueOf } from '../shared/fields.js';
import { ModeElement } from '../shared/mode-element.js';
import { TaskController } from '../shared/task-controller.js';
import { duration } from '../text/format.js';
import { campaignStyles } from './campaign.styles.js';
import { loadCampaign, type LoadedCampaign } from './load-campaign.js';
import { perkPicker } from './perk-picker.js';
import { PlayClock } from './play-clock.js';
import { TypewriterController } from './typewriter-controller.js';

/**
 * A story in levels, in which every guess costs one.
 *
 * @tag hangman-campaign
 * @fires hangman-result - A line was added to the log: the run's start, a level, or its end. `detail.result`.
 * @fires hangman-quit - The player chose to stop.
 * @fires hangman-error - No run could start. `detail.error`.
 * @csspart story - A scene or an ending.
 */
export class HangmanCampaignElement extends ModeElement {
  static override styles: CSSResultGroup = [arcadeStyles, campaignStyles];

  /** The name to offer. The property also takes a signed-up player, who is not asked. */
  @property() player?: string | Player;

  /** The address of a JSON file with levels, perks and story. The property also takes the data. */
  @property() campaign?: string | CampaignData;

  readonly #data = new TaskController<LoadedCampaign>(this, (error) =>
    fire(this, 'hangman-error', { error: asHangmanError(error) }),
  );
  readonly #typewriter = new TypewriterController(this);
  readonly #clock = new PlayClock();
  #run?: Campaign;
  #owner: ResultOwner = { mode: 'campaign', name: '' };
  #showsStory = false;
  #hasWrongName = false;

  /** The run in play, if there is one. */
  get run(): Campaign | undefined {
    return this.#run;
  }

  /** @internal */
  get isInPlay(): boolean {
    return this.#run?.state.status === 'playing';
  }

  /** @internal */
  reset(): void {
    if (this.isInPlay && !this.#showsStory) this.#run?.game.giveUp();
    this.starter.cancel();
    this.#typewriter.skip();
    this.#run = undefined;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { campaign } = this;
    if (this.#data.follow([campaign], (signal) => loadCampaign(campaign, signal)) && this.hasUpdated) this.reset();
  }

  /** @internal */
  protected renderScreen(): unknown {
    const { t } = this.language;
    const { value: data, failure, retry } = this.#data;
    if (failure) return problem(t('errorCampaign', { reason: asHangmanError(failure.error).message }), t, retry);
    return this.withWords((source) => {
      const run = this.#run;
      if (!data || this.starter.isPending) return loading(t);
      return run
        ? [
            this.#renderTrail(run, data),
            this.#showsStory ? this.#renderStory(run, data) : this.#renderLevel(run),
            this.log.render(t),
          ]
        : this.#renderSetUp(source, data);
    });
  }

  /** @internal */
  protected override describeFailure(error: unknown): string {
    const { t } = this.language;
    const { code, details } = asHangmanError(error);
    return code === 'no-match'
      ? t('errorLength', { length: t('letters', { count: Number(details.subject) }) })
      : super.describeFailure(error);
  }

  /** @internal Back to the perks, since another may need other lengths. */
  protected override recover(retry: () => void): void {
    if (this.starter.failure) this.reset();
    else retry();
  }

  #renderSetUp(source: WordSource, data: LoadedCampaign): TemplateResult {
    const { t } = this.language;
    const { player } = this;
    const submit = (): void => {
      const name = typeof player === 'object' ? player.name : nameIn(this.renderRoot, 'name');
      const perk = valueOf(this.renderRoot, 'perk');
      this.#hasWrongName = !name;
      this.requestUpdate();
      if (name)
        this.#start(source, data, {
          mode: 'campaign',
          name,
          ...(perk && { perk }),
          ...(typeof player === 'object' && { playerId: player.id }),
        });
    };
    return html`<div class="panel">
      <h2 tabindex="-1" data-focus lang=${(data.title && data.language) ?? nothing}>${data.title ?? t('campaign')}</h2>
      <p class="centred">${t('campaignAbout')}</p>
      ${typeof player === 'object' ? nothing : field({ name: 'name', label: t('name'), value: this.#owner.name || player, isWrong: this.#hasWrongName }, submit)}
      ${fault(this.#hasWrongName && t('badName'))} ${perkPicker(data.perks, t)} ${primaryButton(t('begin'), submit, 'start')}
    </div>`;
  }

  #renderTrail({ state: { level }, game }: Campaign, { levels }: LoadedCampaign): TemplateResult {
    const done = level - Number(game.state.status !== 'won');
    return html`<p class="trail"><b>${this.language.t('level', { level, total: levels.length })}</b>${levels.map((_, index) => html`<i class=${index < done ? 'done' : ''}></i>`)}</p>`;
  }

  #renderStory(run: Campaign, { language }: LoadedCampaign): TemplateResult {
    const { t } = this.language;
    const { status } = run.state;
    const { isTyping } = this.#typewriter;
    const next = (): void => {
      if (isTyping) this.#typewriter.skip();
      else if (status === 'playing') this.#show(run, 'level');
      else this.reset();
    };
    return html`<div class="panel wide">
      ${status === 'playing' ? nothing : html`<h2>${t(status === 'won' ? 'runWon' : 'runLost')}</h2>`}
      <p id="story" part="story" lang=${language ?? nothing} dir="auto" ?hidden=${!run.story}>${this.#typewriter.render()}</p>
      ${status === 'won' ? html`<p class="centred"><b>${t('totalTime', { time: duration(run.seconds) })}</b></p>` : nothing}
      <div class="row">
        <button type="button" class="primary" part="continue" aria-describedby="story" data-focus @click=${next}>
          ${t(isTyping ? 'skip' : status === 'playing' ? 'onward' : 'again')}
        </button>
      </div>
    </div>`;
  }

  #renderLevel(run: Campaign): TemplateResult {
    const next = async (): Promise<void> => {
      await run.advance();
      this.#tell(run);
    };
    return this.board({
      state: run.game.state,
      playable: run.game,
      onAgain: (): void => void next(),
      onQuit: (): void => this.reset(),
      content: html`<span slot="again">${this.language.t('onward')}</span>`,
    });
  }

  #start(source: WordSource, data: LoadedCampaign, owner: ResultOwner): void {
    this.#owner = owner;
    this.starter.run(async (signal) => {
      const run = await Campaign.start(source, {
        ...this.keyOptions,
        player: owner.name,
        perk: owner.perk,
        data,
        now: this.#clock.now,
        signal,
      });
      void this.log.add(campaignResult('started', 0, owner));
      this.#tell((this.#run = run));
    });
  }

  /** Shows the scene before a level, or the ending, and starts to follow that level. */
  #tell(run: Campaign): void {
    const isOver = run.state.status !== 'playing';
    this.#typewriter.start(run.story);
    this.#show(run, run.story || isOver ? 'story' : 'level');
    if (isOver) return;
    this.log.clear();
    run.game.subscribe((state) => {
      this.requestUpdate();
      if (state.status === 'playing') return;
      this.#clock.run(false);
      void this.log.add(roundResult(state, this.#owner));
      if (run.state.status !== 'playing') void this.log.add(campaignResult(run.state.status, run.seconds, this.#owner));
    });
  }

  #show(run: Campaign, screen: 'story' | 'level'): void {
    this.#showsStory = screen === 'story';
    this.#clock.run(!this.#showsStory && run.state.status === 'playing');
    this.requestUpdate();
  }
}
