import type { Session } from 'hangman-elements';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import type { Review } from '../learn/review.js';
import { readItem } from '../local-storage.js';
import { View } from '../view.js';
import { PupilGame } from './pupil-game.js';
import { foot, gameTag, heading, makeYourOwn } from './frame.js';
import { reviewKey } from './play-record.js';
import type { HandInPanels } from './hand-in-panels.js';
import { t } from './text.js';
import { askNamesake, nameForm, welcomeBack } from './name-form.js';

type Stage = 'name' | 'namesake' | 'welcome' | 'game' | 'review';

/** The name is kept with the tab's history, which a reload keeps and a link that is opened afresh lacks. */
function pupilOfTab(): string | undefined {
  return (history.state as { pupil?: string } | null)?.pupil;
}

/** The page of a link or an offline file. */
export class PupilPage extends View {
  readonly #pupilGame: PupilGame;
  readonly #makerUrl?: string;
  #listening?: AbortController;
  #review?: Review;
  #panels?: HandInPanels;
  /** A name that was given, which a pupil here has already, and whether the newcomer has said that she is another. */
  #clash?: { readonly name: string; readonly isOther?: boolean };
  #shownStage: Stage = 'game';

  constructor(game: Game, makerUrl: string | undefined) {
    super();
    this.#pupilGame = new PupilGame(game, () => this.requestUpdate(), pupilOfTab());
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
    this.#panels?.sender.sendNew();
    if (this.#review?.of !== this.#session) this.#review = undefined;
  }

  protected override render(): TemplateResult {
    const { game } = this.#pupilGame;
    return html`${this.#review?.renderOffer()}
      <div class="stage ${this.#session.state.finished ? 'finished' : ''}">${heading(game)}${this.#renderStage()}</div>
      ${this.#review?.isOpen ? nothing : this.#panels?.renderOthers()}
      ${foot(this.#renderWho(), game.isLocked ? nothing : makeYourOwn(this.#makerUrl))} ${this.#renderQuestion()}`;
  }

  protected override updated(): void {
    if (this.#stage !== this.#shownStage) void this.#focusStage();
    this.#shownStage = this.#stage;
    const { game, needsName, record } = this.#pupilGame;
    const { round, results } = this.#session.state;
    const hasPlayed = !!round?.guesses.length || results.length > 0;
    if (game.purpose === 'homework' && !this.#panels && (hasPlayed || record.handIns.length)) void this.#fetchPanels();
    const hasWords = hasPlayed || !!readItem(reviewKey(record.name));
    if (hasWords && !this.#review && !needsName && game.purpose !== 'challenge') void this.#fetchReview();
  }

  /** Sent for once she has made a move, since by the end her connection may be gone, with no service worker to stand in. */
  async #fetchPanels(): Promise<void> {
    import('../outputs/qr.js').catch(() => undefined);
    if (this.#pupilGame.game.sheet) import('../homework/send.js').catch(() => undefined);
    const part = await import('./hand-in-panels.js').catch(() => undefined);
    if (!part || this.#panels) return;
    await part.loadLaterText();
    const redraw = (): void => this.requestUpdate();
    this.#panels ??= new part.HandInPanels(this.#pupilGame, this.#makerUrl, redraw, () => void this.#focusStage());
    redraw();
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
    if (this.#clash) return this.#clash.isOther ? 'name' : 'namesake';
    return record.name ? 'welcome' : 'name';
  }

  get #session(): Session {
    return this.#pupilGame.session;
  }

  get #question(): HTMLDialogElement | null {
    return this.querySelector('dialog');
  }

  async #focusStage(): Promise<void> {
    const game = this.querySelector<LitElement>('pupil-learn, hangman-game');
    await game?.updateComplete;
    (game ?? this.querySelector<HTMLElement>('form input, [tabindex="-1"]'))?.focus();
  }

  #setClash(name: string, isOther?: boolean): void {
    this.#clash = { name, isOther };
    this.requestUpdate();
  }

  readonly #offerName = (name: string): void => {
    const namesake = this.#pupilGame.namesakeOf(name);
    if (namesake) this.#setClash(namesake);
    else this.#giveName(name);
  };

  readonly #giveName = (name: string): void => {
    this.#clash = undefined;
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
    const taken = this.#clash?.name ?? '';
    if (this.#stage === 'name') {
      return nameForm({ pupils: game.pupils, taken, isShared: record.others.length > 0, onName: this.#offerName });
    }
    if (this.#stage === 'namesake')
      return askNamesake(
        taken,
        () => this.#giveName(taken),
        () => this.#setClash(taken, true),
      );
    if (this.#stage === 'welcome') return welcomeBack(record.name, () => this.#giveName(record.name), this.#changePupil);
    const ignoresPageKeys = this.#question?.open;
    return (
      this.#review?.renderBoard(ignoresPageKeys) ??
      gameTag(game, this.#session, { slotted: this.#renderEnding(), ignoresPageKeys })
    );
  }

  #renderEnding(): unknown {
    const isChallengeOver = this.#pupilGame.game.purpose === 'challenge' && this.#session.state.finished;
    return isChallengeOver
      ? html`<p slot="result">${makeYourOwn(this.#makerUrl, 'button primary')}</p>`
      : this.#panels?.renderEnding();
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
