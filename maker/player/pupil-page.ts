import type { Session } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { View } from '../view.js';
import { PupilGame } from './pupil-game.js';
import { foot, gameTag, heading, makeYourOwn } from './frame.js';
import { describeHandIn } from './hand-in-card.js';
import { SheetSender } from './sheet-sender.js';
import { t } from './text.js';
import { nameForm, welcomeBack } from './name-form.js';

type Stage = 'name' | 'welcome' | 'game';

/** The name is kept with the tab's history, which a reload keeps and a link that is opened afresh lacks. */
function pupilOfTab(): string | undefined {
  return (history.state as { pupil?: string } | null)?.pupil;
}

/** Sent for once she has made a move, since by the end her connection may be gone, with no service worker to stand in. */
function fetchHandInCode({ purpose, sheet }: Game): void {
  if (purpose !== 'homework') return;
  import('../outputs/qr.js').catch(() => undefined);
  if (sheet) import('../homework/send.js').catch(() => undefined);
}

/** The page of a link or an offline file. */
export class PupilPage extends View {
  readonly #pupilGame: PupilGame;
  readonly #sender: SheetSender;
  readonly #makerUrl?: string;
  #listening?: AbortController;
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
  }

  protected override render(): TemplateResult {
    const { game } = this.#pupilGame;
    return html`<div class="stage ${this.#session.state.finished ? 'finished' : ''}">${heading(game)}${this.#renderStage()}</div>
      ${this.#renderOtherHandIns()} ${foot(this.#renderWho(), makeYourOwn(this.#makerUrl))} ${this.#renderQuestion()}`;
  }

  protected override updated(): void {
    if (this.#stage !== this.#shownStage) void this.#focusStage();
    this.#shownStage = this.#stage;
    if (this.#session.state.round?.guesses.length) fetchHandInCode(this.#pupilGame.game);
  }

  get #stage(): Stage {
    const { needsName, record } = this.#pupilGame;
    if (!needsName) return 'game';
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
    const game = this.querySelector('hangman-game');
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
    return gameTag(game, this.#session, { slotted: this.#renderEnding(), ignoresPageKeys: this.#question?.open });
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
    return html`<section slot="result" class="panel">
      <h2>${t('pupilHandIn')}</h2>
      <p><b>${describeHandIn(handIn)}</b></p>
      ${this.#renderCard(handIn)}
      <p class="quiet">${t(pupilGame.isStored ? 'pupilHandInStays' : 'pupilNotKept')}</p>
      ${pupilGame.newTry ? html`<button class="button" @click=${handInAgain}>${t('pupilHandInAgain')}</button>` : nothing}
    </section>`;
  }

  #renderOtherHandIns(): TemplateResult | typeof nothing {
    const others = this.#pupilGame.handIns.filter((handIn) => handIn !== this.#featured).reverse();
    if (!others.length) return nothing;
    const folded = (handIn: HandIn): TemplateResult =>
      html`<details><summary>${describeHandIn(handIn)}</summary>${this.#renderCard(handIn)}</details>`;
    return html`<section class="panel hand-ins"><h2>${t('pupilHandIns')}</h2>${repeat(others, ({ id }) => id, folded)}</section>`;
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
