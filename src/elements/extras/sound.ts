import { css, html, nothing, type CSSResult, type ReactiveController } from 'lit';
import { Memory } from '../memory/memory.js';
import { isOn } from '../shared/attribute-values.js';
import { isUntouched } from './activation.js';
import type { Extra, Stage, Step } from './extra.js';
import { playTune } from './tunes.js';

/** A note, which the speech button's loudspeaker cannot be taken for. */
const NOTE_ICON = 'M9 18V6l10-2v12M9 18a2 2 0 1 1 0-.1M19 16a2 2 0 1 1 0-.1';
const STRIKE = 'M3 3l18 18';

const styles: CSSResult = css`
  /* Three buttons do not fit beside the field, and one alone on a line looks lost. */
  @container (max-width: 19.5em) {
    .solve:has(+ [part='mute'] + * + *) {
      flex-basis: 100%;
    }
  }
`;

// Shared by the games of a page: browsers allow only a few contexts, and a page tells its own games nothing of a stored change.
let context: AudioContext | undefined;
const onPage = new Set<Sound>();

/** `sounds`: a short tune for each step, and a mute button whose choice holds for the whole site. */
export class Sound implements Extra, ReactiveController {
  readonly styles: CSSResult = styles;
  readonly #stage: Stage;
  readonly #memory: Memory;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#memory = new Memory(stage.host, () => 'sound');
    stage.host.addController(this);
  }

  hostConnected(): void {
    onPage.add(this);
  }

  hostDisconnected(): void {
    onPage.delete(this);
  }

  onStep(step: Step): void {
    const { host } = this.#stage;
    // Notes from before the first tap would be held back, and then sound all at once.
    if (step === 'start' || !isOn(host.sounds) || this.#isMuted || !host.isConnected || document.hidden || isUntouched()) return;
    context ??= new AudioContext();
    void context.resume();
    playTune(context, step);
  }

  tool(): unknown {
    if (!isOn(this.#stage.host.sounds)) return nothing;
    const label = this.#stage.t()('mute');
    return html`<button type="button" class="round" part="mute" aria-label=${label} title=${label} aria-pressed=${this.#isMuted} @click=${this.#toggle}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${NOTE_ICON + (this.#isMuted ? STRIKE : '')}></path></svg>
    </button>`;
  }

  get #isMuted(): boolean {
    return !!this.#memory.data.settings.mute;
  }

  readonly #toggle = (): void => {
    const mute = this.#isMuted ? undefined : { value: 'on', over: '' };
    for (const sound of onPage) {
      sound.#memory.update(({ settings }) => ({ settings: { ...settings, mute } }));
      sound.#stage.host.requestUpdate();
    }
  };
}
