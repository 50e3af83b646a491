/** Some browsers have no speech at all. */
export const synthesis = (): SpeechSynthesis | undefined => (globalThis as Partial<typeof globalThis>).speechSynthesis;

/** Android writes `es_ES`. */
const subtags = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);

/** The voices of a language, best first. One on the device beats one of the right region, since others send the word away. */
export function voicesFor(locale: string): SpeechSynthesisVoice[] {
  const wanted = subtags(locale);
  const rank = (voice: SpeechSynthesisVoice): number => {
    const isExact = subtags(voice.lang).join() === wanted.join();
    return (voice.localService ? 4 : 0) + (isExact ? 2 : 0) + (voice.default ? 1 : 0);
  };
  const voices = synthesis()?.getVoices() ?? [];
  return voices.filter(({ lang }) => subtags(lang)[0] === wanted[0]).sort((one, other) => rank(other) - rank(one));
}
