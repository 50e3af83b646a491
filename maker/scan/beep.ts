const SECONDS = 0.15;

/** Call it during a press, since a browser allows sound only then. The function that it gives beeps until `signal` is aborted. */
export function beeper(signal: AbortSignal): (hertz: number) => void {
  const audio = new AudioContext();
  signal.addEventListener('abort', () => void audio.close());
  return (hertz) => {
    if (signal.aborted) return;
    const tone = new OscillatorNode(audio, { frequency: hertz });
    tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + SECONDS);
  };
}
