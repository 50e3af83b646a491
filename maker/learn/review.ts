// Coming back: notes what a pupil plays on this page, and offers her the words that are due from all her lists.
import type { Session } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../game.js';
import type { PupilGame } from '../player/pupil-game.js';
import { t } from '../player/text.js';
import './learn-view.js';
import { ReviewStore } from './review-record.js';
import { reviewSession } from './review-session.js';
import { afterPlay, afterReview, dayOf, dueWords, type DueWord } from './schedule.js';

const MAX_WORDS_A_SITTING = 20;

const today = (): number => dayOf(new Date());

/** Belongs to one session of the page's game, and so to one pupil. Its own session is neither stored nor handed in. */
export class Review {
  readonly of: Session;
  readonly #pupilGame: PupilGame;
  readonly #store: ReviewStore;
  readonly #onChange: () => void;
  #open?: { readonly session: Session; readonly resumeGame: () => void };

  constructor(pupilGame: PupilGame, onChange: () => void) {
    this.of = pupilGame.session;
    this.#pupilGame = pupilGame;
    this.#store = new ReviewStore(pupilGame.session.owner ?? '');
    this.#onChange = onChange;
    let noted: unknown;
    this.of.subscribe(({ results, round }) => {
      // Not at each letter, which changes nothing here.
      const place = [results.length, round?.status].join();
      if (place !== noted) this.#notePlay();
      noted = place;
    });
  }

  get isOpen(): boolean {
    return !!this.#open;
  }

  /** Takes the game's place while a review is on. */
  renderBoard(ignoresPageKeys?: boolean): TemplateResult | undefined {
    if (!this.#open) return undefined;
    const game: Game = { ...this.#pupilGame.game, purpose: 'play', reveals: 0, speak: 'start' };
    const { session } = this.#open;
    const isOver = session.state.finished;
    const back = html`<button class="button ${isOver ? 'primary' : ''}" ?data-focus=${isOver} @click=${this.#close}>${t('pupilBack')}</button>`;
    const extras = { ignoresPageKeys, slotted: isOver ? html`<p slot="result">${back}</p>` : nothing };
    return html`<style>.review ::part(quit), .review.over ::part(again) { display: none; }</style>
      <pupil-learn class="review ${isOver ? 'over' : ''}" .game=${game} .session=${session} .extras=${extras} .isReview=${true}></pupil-learn>
      ${isOver ? nothing : html`<p>${back}</p>`}`;
  }

  renderOffer(): TemplateResult | typeof nothing {
    const count = this.#open ? 0 : this.#due.length;
    if (!count) return nothing;
    return html`<div><button class="button" @click=${this.#start}>${t('pupilReview', { count })}</button></div>`;
  }

  /** A game that is marked, and that does not show its own words. */
  get #isUnfinishedTest(): boolean {
    const { game, handIn } = this.#pupilGame;
    const { finished, practice } = this.of.state;
    const isTest = game.activity === 'spell' || (game.purpose === 'homework' && game.activity !== 'learn');
    return isTest && !(finished || practice || handIn);
  }

  get #due(): DueWord[] {
    return this.#isUnfinishedTest ? [] : dueWords(this.#store.lists, today()).slice(0, MAX_WORDS_A_SITTING);
  }

  #notePlay(): void {
    const { game, session } = this.#pupilGame;
    if (session !== this.of) return;
    const { results, round } = session.state;
    const endedRound = round && round.status !== 'playing' ? session.save().round?.id : undefined;
    const sitting = { game, results, endedRound, isUnfinishedTest: this.#isUnfinishedTest };
    this.#store.update((lists) => afterPlay(lists, sitting, today()));
  }

  readonly #start = (): void => {
    const due = this.#due;
    if (due.length && !this.#open) {
      const session = reviewSession(due);
      let counted = 0;
      session.subscribe(({ results }) => {
        for (const result of results.slice(counted)) this.#store.update((lists) => afterReview(lists, result, today()));
        counted = results.length;
        this.#onChange();
      });
      this.#open = { session, resumeGame: this.of.pause() };
    }
    this.#onChange();
  };

  readonly #close = (): void => {
    this.#open?.resumeGame();
    this.#open = undefined;
    this.#onChange();
  };
}
