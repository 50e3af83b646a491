import type { Session, Word } from 'hangman-elements';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Game } from '../game.js';
import { boardTag, type Extras } from '../player/board-tag.js';
import { t } from '../player/text.js';
import { View } from '../view.js';
import { firstTries } from './mode.js';
import { wordCard } from './word-card.js';

const hasMeaning = (word?: Word): boolean => !!(word?.hint ?? word?.image);

/** A session of Learn, or a review: the card of a word where she needs one, and then the board that asks for it. */
export class LearnView extends View {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) extras: Extras = {};
  /** In a review she has met every word before. */
  @property({ attribute: false }) isReview = false;
  /** The id of the round whose card she has put away. */
  @state() private studied?: string;
  #unsubscribe?: () => void;
  /** Set while a card is on show, since reading it costs none of her time. */
  #resumeClock?: () => void;
  #wasCard?: boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate('session');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  override focus(): void {
    const board = this.querySelector('hangman-game');
    void board?.updateComplete.then(() => (this.querySelector<HTMLElement>('.word-card > button') ?? board).focus());
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    if (changed.has('session')) {
      this.#release();
      this.#unsubscribe = this.session.subscribe(() => this.requestUpdate());
    }
    this.#holdClock(this.#needsCard);
  }

  protected override render(): TemplateResult {
    const { game, session, extras } = this;
    const { round, finished, results } = session.state;
    const word = this.#word;
    if (word && round && this.#needsCard) return wordCard(word, round.locale, () => (this.studied = session.save().round?.id));
    const marks = firstTries(results);
    const score = t('pupilFirstTries', { won: marks.filter(({ won }) => won).length, played: marks.length });
    const slotted = html`${finished ? html`<p slot="result" tabindex="-1" ?data-focus=${!this.isReview}><b>${score}</b></p>` : nothing}${extras.slotted}`;
    // The tag's own summary would count a word each time that it came back.
    return html`<style>pupil-learn { display: block; } pupil-learn hangman-game::part(summary) { display: none; } pupil-learn p:focus { outline: 0; }</style>
      ${boardTag({ ...game, hints: 'shown' }, session, { ...extras, slotted })}`;
  }

  protected override updated(): void {
    // The board that deals the first word has no round yet, and the page's start takes no focus.
    if (!this.session.game && this.#wasCard === undefined) return;
    const isCard = !!this.#resumeClock;
    if (isCard !== (this.#wasCard ?? false)) this.focus();
    this.#wasCard = isCard;
  }

  get #word(): Word | undefined {
    return this.session.game?.save().word;
  }

  /** A word that she has met is asked from memory, if there is a meaning to ask it by. */
  get #needsCard(): boolean {
    const { round, results } = this.session.state;
    if (round?.status !== 'playing' || round.guesses.length || this.session.save().round?.id === this.studied) return false;
    const word = this.#word;
    return !hasMeaning(word) || !(this.isReview || results.some(({ id }) => id === word?.id));
  }

  #holdClock(isHeld: boolean): void {
    if (isHeld) this.#resumeClock ??= this.session.pause();
    else {
      this.#resumeClock?.();
      this.#resumeClock = undefined;
    }
  }

  #release(): void {
    this.#unsubscribe?.();
    this.#holdClock(false);
  }
}

customElements.define('pupil-learn', LearnView);
