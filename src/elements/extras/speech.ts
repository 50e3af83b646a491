import { css, html, nothing, type CSSResult, type ReactiveController } from 'lit';
import { safeAddress } from '../shared/address.js';
import { keyword } from '../shared/attribute-values.js';
import { isUntouched } from './activation.js';
import type { Extra, Stage, Step } from './extra.js';
import { Speaker, type Source } from './speaker.js';
import { synthesis, voicesFor } from './voices.js';

/** How long an empty list of voices counts as still loading. */
const VOICES_MS = 1500;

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
`;

/** `speak`: says the word as dictation, or once the round is over, and offers to say it again. */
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
    return this.#isUnheard && !this.needsHint;
  }

  hostConnected(): void {
    synthesis()?.addEventListener('voiceschanged', this.#onChange);
    document.addEventListener('visibilitychange', this.#onChange);
    this.#onChange();
  }

  hostDisconnected(): void {
    synthesis()?.removeEventListener('voiceschanged', this.#onChange);
    document.removeEventListener('visibilitychange', this.#onChange);
    this.#speaker.stop();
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
    this.#failed.clear();
    this.#voices.clear();
    this.#needsTap = false;
    this.#isDue = isNew;
    this.#isUnheard = isNew;
  }

  hostUpdated(): void {
    if (this.#isDue) this.#say();
  }

  onStep(step: Step): void {
    const { host } = this.#stage;
    if (step !== 'won' && step !== 'lost') return;
    if (keyword(host.speak) === 'end') this.#say();
    // After listening and typing, Enter is meant for the next word.
    if (host.shadowRoot?.activeElement?.matches('[part=listen]')) host.focus({ preventScroll: true });
  }

  clue(): unknown {
    if (!this.#isOffered) return nothing;
    const t = this.#stage.t();
    if (this.needsHint) return html`<span class="quiet" role="note">${t('noVoice')}</span>`;
    return html`<button type="button" class="chip ${this.#needsTap ? 'primary' : ''}" part="listen" @click=${this.#say}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12"></path></svg>${t(this.#needsTap ? 'tapToListen' : 'listen')}
    </button>`;
  }

  get #isOffered(): boolean {
    const round = this.#stage.state();
    const when = keyword(this.#stage.host.speak);
    return !!round && (when === 'start' || (when === 'end' && round.status !== 'playing'));
  }

  /** A host that holds the round keeps its word until the end. */
  get #text(): string | undefined {
    return this.#stage.state()?.answer ?? this.#stage.session()?.game?.save().word.text;
  }

  get #source(): Source | undefined {
    const round = this.#stage.state();
    const voices = round && this.#text ? this.#voicesFor(round.locale) : [];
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
    this.#needsTap = isUntouched();
    this.#speaker.say(this.#text ?? '', source, (result) => {
      if (result === 'heard') this.#isUnheard = false;
      this.#needsTap = result === 'refused';
      this.#isDue = result === 'failed';
      if (this.#isDue) this.#failed.add(nameOf(source));
      host.requestUpdate();
    });
    host.requestUpdate();
  };
}
