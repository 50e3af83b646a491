import type { Session } from 'hangman-elements';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import type { Review } from '../learn/review.js';
import { readItem } from '../local-storage.js';
import { View } from '../view.js';
import { PupilGame } from './pupil-game.js';
import { foot, gameTag, heading, makeYourOwn } from './frame.js';
import { reviewKey } from './play-record.js';
import { SheetSender } from './sheet-sender.js';
import { describeHandIn, t } from './text.js';
import { nameForm, welcomeBack } from './name-form.js';

type Stage = 'name' | 'welcome' | 'game' | 'review';

/** The name is kept with the tab's history, which a reload keeps and a link that is opened afresh lacks. */
function pupilOfTab(): string | undefined {
  return (history.state as { pupil?: string } | null)?.pupil;
}

/** Sent for once she has made a move, since by the end her connection may be gone, with no service worker to stand in. */
function fetchHandInCode({ purpose, sheet }: Game): void {
  if (purpose !== 'homework') return;
  import('./hand-in-card.js').catch(() => undefined);
  import('../outputs/qr.js').catch(() => undefined);
  if (sheet) import('../homework/send.js').catch(() => undefined);
}

/** The page of a link or an offline file. */
export class PupilPage extends View {
  readonly #pupilGame: PupilGame;
  readonly #sender: SheetSender;
  readonly #makerUrl?: string;
  #listening?: AbortController;
  #review?: Review;
  #shownStage: Stage = 'game';

  constructor(game: Game, makerUrl: string | undefined) {
    super();
    const redraw = (): void => this.requestUpdate();
    this.#pupilGame = new PupilGame(game, redraw, pupilOfTab());
    this.#sender = new SheetSender(this.#pupilGame, redraw);
    this.#makerUrl = makerUrl;
    this.addEventListener('hangman-again', (event) => {
      if (game.purpose === 'challenge' && this.#session.state.finished) event.preventDefault();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, () => this.#pupilGame.refresh(), { signal });
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => this.#pupilGame.saveClock(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override willUpdate(): void {
    this.#sender.sendNew();
    if (this.#review?.of !== this.#session) this.#review = undefined;
  }

  protected override render(): TemplateResult {
    const { game } = this.#pupilGame;
    return html`${this.#review?.renderOffer()}
      <div class="stage ${this.#session.state.finished ? 'finished' : ''}">${heading(game)}${this.#renderStage()}</div>
      ${this.#renderOtherHandIns()} ${foot(this.#renderWho(), makeYourOwn(this.#makerUrl))} ${this.#renderQuestion()}`;
  }

  protected override updated(): void {
    if (this.#stage !== this.#shownStage) void this.#focusStage();
    this.#shownStage = this.#stage;
    const { game, handIns, needsName, record } = this.#pupilGame;
    const { round, results } = this.#session.state;
    const hasPlayed = !!round?.guesses.length || results.length > 0;
    if (hasPlayed || handIns.length) fetchHandInCode(game);
    const hasWords = hasPlayed || !!readItem(reviewKey(record.name));
    if (hasWords && !this.#review && !needsName && game.purpose !== 'challenge') void this.#fetchReview();
  }

  /** If its code cannot be fetched, she still has the game. */
  async #fetchReview(): Promise<void> {
    const session = this.#session;
    const part = await import('../learn/review.js').catch(() => undefined);
    if (!part || this.#review || session !== this.#session) return;
    this.#review = new part.Review(this.#pupilGame, () => this.requestUpdate());
    this.requestUpdate();
  }

  get #stage(): Stage {
    const { needsName, record } = this.#pupilGame;
    if (!needsName) return this.#review?.isOpen ? 'review' : 'game';
    return record.name ? 'welcome' : 'name';
  }

  get #session(): Session {
    return this.#pupilGame.session;
  }

  get #question(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }

  /** The hand-in that the end screen shows. */
  get #featured(): HandIn | undefined {
    return this.#session.state.finished ? this.#pupilGame.handIn : undefined;
  }

  async #focusStage(): Promise<void> {
    const game = this.querySelector<LitElement>('pupil-learn, hangman-game');
    await game?.updateComplete;
    (game ?? this.querySelector<HTMLElement>('form input'))?.focus();
  }

  readonly #giveName = (name: string): void => {
    this.#pupilGame.giveName(name);
    history.replaceState({ pupil: this.#pupilGame.record.name }, '');
  };

  /** A pupil with a name can come back to their place, so only one without is asked first. */
  readonly #changePupil = (): void => {
    if (this.#pupilGame.game.purpose === 'homework') this.#pupilGame.startAsSomeoneElse();
    else this.#question?.showModal();
    this.requestUpdate();
  };

  #renderStage(): TemplateResult {
    const { game, record } = this.#pupilGame;
    if (this.#stage === 'name') return nameForm(record.others.length > 0, this.#giveName);
    if (this.#stage === 'welcome') return welcomeBack(record.name, () => this.#giveName(record.name), this.#changePupil);
    const ignoresPageKeys = this.#question?.open;
    return (
      this.#review?.renderBoard(ignoresPageKeys) ??
      gameTag(game, this.#session, { slotted: this.#renderEnding(), ignoresPageKeys })
    );
  }

  #renderCard(handIn: HandIn): TemplateResult {
    const delivery = this.#sender.deliveryOf(handIn.id);
    return html`<pupil-hand-in .handIn=${handIn} .makerUrl=${this.#makerUrl} .delivery=${delivery}></pupil-hand-in>`;
  }

  #renderEnding(): TemplateResult | typeof nothing {
    const pupilGame = this.#pupilGame;
    if (pupilGame.game.purpose === 'challenge' && this.#session.state.finished) {
      return html`<p slot="result">${makeYourOwn(this.#makerUrl, 'button primary')}</p>`;
    }
    const handIn = this.#featured;
    if (!handIn) return nothing;
    const handInAgain = (): void => {
      pupilGame.handInNewTry();
      void this.#focusStage();
    };
    // The summary has the score of the try that just ended, so only that of an earlier one is told here.
    const isEarlier = !!pupilGame.newTry || this.#session.state.practice;
    return html`<section slot="result" class="panel">
      <h2>${t('pupilHandIn')}</h2>
      <p><b>${isEarlier ? describeHandIn(handIn) : handIn.name}</b></p>
      ${this.#renderCard(handIn)}
      <p class="quiet">${t(pupilGame.isStored ? 'pupilHandInStays' : 'pupilNotKept')}</p>
      ${pupilGame.newTry ? html`<button class="button" @click=${handInAgain}>${t('pupilHandInAgain')}</button>` : nothing}
    </section>`;
  }

  #renderOtherHandIns(): TemplateResult | typeof nothing {
    const others = this.#pupilGame.handIns.filter((handIn) => handIn !== this.#featured).reverse();
    if (!others.length || this.#review?.isOpen) return nothing;
    const folded = (handIn: HandIn): TemplateResult =>
      html`<details><summary>${describeHandIn(handIn)}</summary>${this.#renderCard(handIn)}</details>`;
    return html`<section class="panel hand-ins"><h2>${t('pupilHandIns')}</h2>${others.map((handIn) => keyed(handIn.id, folded(handIn)))}</section>`;
  }

  #renderWho(): TemplateResult | typeof nothing {
    const { name } = this.#pupilGame.record;
    const { results, round } = this.#session.state;
    if (this.#pupilGame.needsName || !(name || results.length || round?.guesses.length)) return nothing;
    return html`${name ? html`<span>${t('pupilPlayingAs', { name })}</span>` : nothing}
      <button class="link" @click=${this.#changePupil}>${t('pupilSomeoneElse')}</button>`;
  }

  #renderQuestion(): TemplateResult {
    const close = (): void => this.#question?.close();
    const startOver = (): void => {
      close();
      this.#pupilGame.startAsSomeoneElse();
      void this.updateComplete.then(() => this.#focusStage());
    };
    return html`<dialog aria-labelledby="question" @close=${(): void => this.requestUpdate()}>
      <h2 id="question">${t('pupilSomeoneElseAsk')}</h2>
      <p ?hidden=${this.#session.state.finished}>${t('pupilPlaceLost')}</p>
      <div class="row">
        <button class="button" @click=${close}>${t('pupilCancel')}</button>
        <button class="button primary" @click=${startOver}>${t('pupilStart')}</button>
      </div>
    </dialog>`;
  }
}

customElements.define('pupil-page', PupilPage);
