import { css, html, nothing, type CSSResult, type ReactiveController } from 'lit';
import { problemCard } from '../game/views/cards.js';
import { wordClue } from '../game/views/word-picture.js';
import { safeAddress } from '../shared/address.js';
import { keyword } from '../shared/attribute-values.js';
import { isUntouched } from './activation.js';
import type { Extra, Stage, Step } from './extra.js';
import { Speaker, type Source } from './speaker.js';
import { synthesis, voicesFor } from './voices.js';

/** How long an empty list of voices counts as still loading. */
const VOICES_MS = 1500;

/** After this many voices that never began, the device counts as mute. It may list a hundred more. */
const MOST_SILENT = 3;

const SLOW_RATE = 0.6;

const MOVES = ['hangman-key', 'hangman-solve', 'hangman-reveal'];

const nameOf = (source: Source): string => (typeof source === 'string' ? source : source.name);

const styles: CSSResult = css`
  [part='listen'] {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  [part='listen'].primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .covered [part='solve'] {
    visibility: hidden;
  }
`;

/**
 * `speak`: says the word as dictation, or once the round is over, and offers to say it again.
 * It holds back a round whose word can be neither heard nor told from a clue.
 */
export class Speech implements Extra, ReactiveController {
  readonly styles: CSSResult = styles;
  readonly #stage: Stage;
  readonly #speaker = new Speaker();
  /** The recordings and voices that did not work in this round. */
  readonly #failed = new Set<string>();
  /** By language. Kept for the round, since Linux lists over 10,000 voices, too many to search at each key. */
  readonly #voices = new Map<string, SpeechSynthesisVoice[]>();
  /** Names the round whose word was last dictated. */
  #dictated?: string;
  /** Whether the word is to be said as soon as there is a voice, and the tab is in view. */
  #isDue = false;
  #needsTap = false;
  #isUnheard = false;
  #awaitsVoices = true;
  #silences = 0;
  #rate = 1;
  #wasCovered = false;
  #pause?: { readonly session: object; readonly end: () => void };
  #listening?: AbortController;

  constructor(stage: Stage) {
    const { host } = stage;
    this.#stage = stage;
    host.addController(this);
    for (const type of ['click', 'keydown']) {
      host.addEventListener(type, () => {
        if (this.#needsTap) this.#say();
      });
    }
    setTimeout(() => {
      this.#awaitsVoices = false;
      this.#onChange();
    }, VOICES_MS);
  }

  get needsHint(): boolean {
    return this.#isOffered && !this.#source && !this.#mayGetVoice;
  }

  get holdsClock(): boolean {
    return this.#isHeld || (this.#isUnheard && !this.needsHint);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    synthesis()?.addEventListener('voiceschanged', this.#onChange, options);
    document.addEventListener('visibilitychange', this.#onChange, options);
    // Above the game, so that neither it, its clock nor the page learns of the move.
    for (const type of MOVES) this.#stage.host.getRootNode().addEventListener(type, this.#refuseMove, options);
    this.#onChange();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#speaker.stop();
    this.#setPause();
  }

  hostUpdate(): void {
    const { state, connection } = this.#stage;
    const round = state();
    const isDictation = this.#isOffered && round?.status === 'playing';
    const dictated = isDictation ? [connection()?.roundId, round.audio].join() : undefined;
    const isNew = !!dictated && dictated !== this.#dictated;
    this.#dictated = dictated;
    if (this.#isOffered && !isNew) return;
    this.#speaker.stop();
    this.#forgetFailures();
    this.#rate = 1;
    this.#needsTap = false;
    this.#isDue = isNew;
    this.#isUnheard = isNew;
  }

  hostUpdated(): void {
    const { host } = this.#stage;
    if (this.#isDue) this.#say();
    this.#setPause();
    const isCovered = this.#isCovered;
    // The card hides the keys and the field, one of which may have had the focus.
    if (isCovered && !this.#wasCovered && host.shadowRoot?.activeElement) host.focus({ preventScroll: true });
    this.#wasCovered = isCovered;
  }

  onStep(step: Step): void {
    const { host } = this.#stage;
    if (step !== 'won' && step !== 'lost') return;
    if (keyword(host.speak) === 'end') this.#say();
    // After listening and typing, Enter is meant for the next word.
    if (host.shadowRoot?.activeElement?.matches('[part=listen],[part=slow]')) host.focus({ preventScroll: true });
  }

  clue(): unknown {
    if (!this.#isOffered || this.#isCovered) return nothing;
    const t = this.#stage.t();
    if (this.needsHint) return html`<span class="quiet" role="note">${t('noVoice')}</span>`;
    const slowly = `${t('listen')} ${SLOW_RATE * 100}%`;
    return html`<button type="button" class="chip ${this.#needsTap ? 'primary' : ''}" part="listen" @click=${(): void => this.#sayAt(1)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12"></path></svg>${t(this.#needsTap ? 'tapToListen' : 'listen')}
    </button><button type="button" class="chip" part="slow" aria-label=${slowly} title=${slowly} @click=${(): void => this.#sayAt(SLOW_RATE)}>🐢</button>`;
  }

  cover(): unknown {
    if (!this.#isCovered) return undefined;
    const t = this.#stage.t();
    const retry = (): void => {
      this.#forgetFailures();
      this.#say();
      this.#stage.host.requestUpdate();
    };
    return html`<div role="alert">${
      this.#isOffered
        ? problemCard(`${t('noVoice')} ${t('errorNoClue')}`, retry, t)
        : html`<p class="card problem" part="error">${t('errorNoClue')}</p>`
    }</div>`;
  }

  /** Whether a round is on that hides its word, and has neither hint nor picture. */
  get #lacksClue(): boolean {
    const { state, connection, t } = this.#stage;
    const round = state();
    if (round?.status !== 'playing' || connection()?.hasSummary || wordClue(round, t())) return false;
    return !round.pattern || round.pattern.includes('_');
  }

  /** Whether nothing but speech could tell which word is to be written. */
  get #needsSpeech(): boolean {
    return this.#stage.state()?.activity === 'spell' && this.#lacksClue;
  }

  /** Whether the round takes no move and no time. */
  get #isHeld(): boolean {
    return this.#isOffered ? this.#lacksClue && this.#isUnheard && !this.#source : this.#needsSpeech;
  }

  /** Voices that are still loading are not yet a fault to tell of. */
  get #isCovered(): boolean {
    return this.#isHeld && (!this.#isOffered || this.needsHint);
  }

  get #isOffered(): boolean {
    const round = this.#stage.state();
    const when = keyword(this.#stage.host.speak);
    return !!round && (when === 'start' || (when === 'end' && (round.status !== 'playing' || this.#needsSpeech)));
  }

  /** The word, its sentence and the word again. A host that holds the round keeps its word until the end. */
  get #text(): string | undefined {
    const round = this.#stage.state();
    const word = this.#stage.session()?.game?.save().word;
    // Only a hint that hides the word is its sentence. Any other may be in another language.
    if (!word?.hint || !round?.hint?.includes('_') || round.hint === word.hint) return round?.answer ?? word?.text;
    return [word.text, word.hint, word.text].map((text) => (/\p{Term}\P{L}*$/u.test(text) ? text : `${text}.`)).join(' ');
  }

  get #source(): Source | undefined {
    const round = this.#stage.state();
    const voices = round && this.#text && this.#silences < MOST_SILENT ? this.#voicesFor(round.locale) : [];
    return [safeAddress(round?.audio, 'audio'), ...voices].find((source) => source && !this.#failed.has(nameOf(source)));
  }

  get #mayGetVoice(): boolean {
    return this.#awaitsVoices && !!this.#text && synthesis()?.getVoices().length === 0;
  }

  #voicesFor(locale: string): SpeechSynthesisVoice[] {
    const voices = this.#voices.get(locale) ?? voicesFor(locale);
    this.#voices.set(locale, voices);
    return voices;
  }

  #forgetFailures(): void {
    this.#failed.clear();
    this.#voices.clear();
    this.#silences = 0;
  }

  #setPause(): void {
    const session = this.#isHeld && this.#stage.host.isConnected ? this.#stage.session() : undefined;
    if (session === this.#pause?.session) return;
    this.#pause?.end();
    this.#pause = session && { session, end: session.pause() };
  }

  #sayAt(rate: number): void {
    this.#rate = rate;
    this.#say();
  }

  readonly #refuseMove = (event: Event): void => {
    if (event.composedPath().includes(this.#stage.host) && this.#isHeld) event.stopImmediatePropagation();
  };

  readonly #onChange = (): void => {
    this.#voices.clear();
    if (document.hidden) this.#speaker.stop();
    this.#stage.host.requestUpdate();
  };

  readonly #say = (): void => {
    const { host } = this.#stage;
    const source = this.#source;
    this.#isDue = !source || document.hidden || !host.isConnected;
    if (!source || this.#isDue) return;
    // Safari refuses without a word, so an untouched page asks for a tap until the word is heard.
    const mayBeRefused = isUntouched();
    this.#needsTap = mayBeRefused;
    this.#speaker.say(this.#text ?? '', source, this.#rate, (result) => {
      if (result === 'heard') this.#isUnheard = false;
      this.#needsTap = result === 'refused' || (result === 'silent' && mayBeRefused);
      this.#isDue = result !== 'heard' && !this.#needsTap;
      if (this.#isDue && result === 'silent') this.#silences++;
      if (this.#isDue) this.#failed.add(nameOf(source));
      host.requestUpdate();
    });
    host.requestUpdate();
  };
}
