import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button, singleClick } from '../controls.js';
import { library } from '../library/store.js';
import { scan } from '../locales/en/scan.js';
import { textOf } from '../text.js';
import { View } from '../view.js';
import { beeper } from './beep.js';
import { facesUser, openCamera, type CameraProblem } from './camera.js';
import { sightings } from './sightings.js';
import { takeCode, type Scanned } from './take-code.js';

const t = textOf(scan, 'scan');

const FRAME_GAP_MS = 100;

/** She looks at the pupil rather than the screen, so the pitch says how it went. */
const SIGNALS: Record<Scanned['outcome'], { hertz: number; look: string }> = {
  scanAdded: { hertz: 1320, look: 'good' },
  scanRepeated: { hertz: 660, look: 'plain' },
  scanElsewhere: { hertz: 660, look: 'caution' },
  scanNotKept: { hertz: 220, look: 'caution' },
  scanNotHandIn: { hertz: 220, look: 'caution' },
};

const newsView = ({ outcome, name }: Scanned): TemplateResult =>
  html`<p class="scan-${SIGNALS[outcome].look}">${t(outcome, { name })}</p>`;

/** Takes hand-ins from the QR codes that pupils show to the camera. */
class Scanner extends View {
  @property({ attribute: false }) gameId = '';

  /** Present while she scans. Aborting it releases the camera. */
  @state() private running?: AbortController;
  @state() private stream?: MediaStream;
  @state() private problem?: CameraProblem | 'scanNotLoaded';
  @state() private latest?: Scanned;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('gameId')) this.#stop();
  }

  protected override render(): TemplateResult {
    const { running, stream, problem, latest } = this;
    const toggle = singleClick(() => (this.running ? this.#stop() : this.#start()));
    return html`${button(t(running ? 'scanStop' : 'scanStart'), toggle)}
      ${problem ? html`<p class="problem" role="alert">${t(problem)}</p>` : nothing}
      ${running ? html`<p class="note">${t('scanHelp')}</p>` : nothing}
      <div class="scan-view">
        ${stream ? html`<video class=${facesUser(stream) ? 'mirrored' : ''} aria-hidden="true" autoplay playsinline .muted=${true} .srcObject=${stream}></video>` : nothing}
        <div role="status">${latest && newsView(latest)}</div>
      </div>`;
  }

  #stop(problem?: Scanner['problem']): void {
    this.running?.abort();
    this.running = this.stream = this.latest = undefined;
    this.problem = problem;
  }

  async #start(): Promise<void> {
    this.problem = undefined;
    this.running = new AbortController();
    const { signal } = this.running;
    const beep = beeper(signal);
    document.addEventListener('visibilitychange', () => this.#stop(), { signal });

    const camera = await openCamera(signal);
    if (signal.aborted) return;
    if (typeof camera === 'string') {
      this.#stop(camera);
      return;
    }
    camera.getVideoTracks()[0]?.addEventListener('ended', () => this.#stop('scanCameraFailed'), { signal });
    this.stream = camera;

    const [decoder] = await Promise.all([import('./decoder.js').catch(() => undefined), this.updateComplete]);
    const video = this.querySelector('video');
    if (!video || this.stream !== camera) return;
    video.scrollIntoView({ block: 'nearest' });
    if (decoder) await this.#watch(decoder.codeReader(video), beep, signal);
    else this.#stop('scanNotLoaded');
  }

  async #watch(readCode: () => string | undefined, beep: (hertz: number) => void, signal: AbortSignal): Promise<void> {
    const hasAppeared = sightings();
    while (!signal.aborted) {
      const code = readCode();
      if (code && hasAppeared(code, performance.now())) {
        const scanned = await takeCode(code, this.gameId, library);
        if (this.running?.signal === signal) this.latest = scanned;
        beep(SIGNALS[scanned.outcome].hertz);
      }
      await new Promise((resolve) => setTimeout(resolve, FRAME_GAP_MS));
    }
  }
}

customElements.define('maker-scanner', Scanner);
