import type { Step } from './extra.js';

/** Semitones above middle C, one after another. */
const TUNES: Readonly<Record<Step, readonly number[]>> = {
  start: [],
  hit: [12, 19],
  miss: [-1, -5],
  won: [12, 16, 19, 24, 28],
  lost: [7, 3, 2, 0],
};

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.12;
/** In seconds. A note swells from silence and fades back to it, since a sudden edge clicks. */
const NOTE = { gap: 0.09, swell: 0.012, length: 0.45 };

export function playTune(context: BaseAudioContext, step: Step): void {
  TUNES[step].forEach((semitones, index) => {
    const start = context.currentTime + (index + 0.2) * NOTE.gap;
    const end = start + NOTE.length;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency: MIDDLE_C_HZ * 2 ** (semitones / 12) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + NOTE.swell);
    envelope.gain.exponentialRampToValueAtTime(VOLUME / 500, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
