import { subtags, synthesis } from './voices.js';

/** Chrome can drop an utterance that comes straight after a cancelled one. */
const BREATH_MS = 100;

/** How long a voice may take to begin. One that is not installed can stay silent without an error. */
const START_MS = 4000;

/** The address of a recording, or a voice. */
export type Source = string | SpeechSynthesisVoice;
export type Result = 'heard' | 'refused' | 'failed' | 'silent';

/** Says one word at a time, and reports nothing of a word once it is stopped. */
export class Speaker {
  #stop?: () => void;
  #cancelledAt = -Infinity;

  say(text: string, source: Source, rate: number, onResult: (result: Result) => void): void {
    this.stop();
    const report = (result: Result): void => {
      queueMicrotask(() => {
        if (this.#stop === stop) onResult(result);
      });
    };
    const stop = typeof source === 'string' ? this.#play(source, rate, report) : this.#speak(text, source, rate, report);
    this.#stop = stop;
  }

  stop(): void {
    const stop = this.#stop;
    this.#stop = undefined;
    stop?.();
  }

  #play(address: string, rate: number, report: (result: Result) => void): () => void {
    const audio = new Audio(address);
    audio.defaultPlaybackRate = audio.playbackRate = rate;
    audio.play().then(
      () => report('heard'),
      (error: unknown) => report((error as Error).name === 'NotAllowedError' ? 'refused' : 'failed'),
    );
    return (): void => audio.pause();
  }

  #speak(text: string, voice: SpeechSynthesisVoice, rate: number, report: (result: Result) => void): () => void {
    const utterance = new SpeechSynthesisUtterance(text);
    let isOver = false;
    utterance.voice = voice;
    utterance.lang = subtags(voice.lang).join('-');
    utterance.rate = rate;
    const deadline = setTimeout(() => report('silent'), START_MS);
    utterance.onstart = (): void => {
      clearTimeout(deadline);
      report('heard');
    };
    utterance.onend = (): void => {
      isOver = true;
    };
    utterance.onerror = ({ error }): void => {
      isOver = true;
      clearTimeout(deadline);
      if (error === 'canceled' || error === 'interrupted') return;
      report(error === 'not-allowed' ? 'refused' : 'failed');
    };
    const begin = (): void => speechSynthesis.speak(utterance);
    const wait = this.#cancelledAt + BREATH_MS - performance.now();
    // At once where possible: Safari speaks only from within a tap.
    const timer = wait > 0 ? setTimeout(begin, wait) : undefined;
    if (!timer) begin();
    return (): void => {
      clearTimeout(timer);
      clearTimeout(deadline);
      // The page may be speaking too, and `cancel` would end that.
      if (isOver) return;
      if (synthesis()?.speaking) this.#cancelledAt = performance.now();
      synthesis()?.cancel();
    };
  }
}
