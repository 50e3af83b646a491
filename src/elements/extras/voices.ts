/** Some browsers have no speech at all. */
export const synthesis = (): SpeechSynthesis | undefined => (globalThis as Partial<typeof globalThis>).speechSynthesis;

/** Apple's joke voices and its very poor ones, by name or by the end of an identifier, which is never translated. */
const UNFIT =
  /(^|\.)(Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Fred|Grand[mp]a|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** A tag's language and region. Android writes `es_ES`, and its Firefox `spa-ES-f000`. */
export function subtags(tag: string): string[] {
  const [language = '', ...rest] = tag.toUpperCase().split(/[-_]/, 2);
  return [/^[A-Z]{2,3}$/.test(language) ? new Intl.Locale(language).language : '', ...rest];
}

/** The voices of a language, best first. One on the device beats one of the right region, since others send the word away. */
export function voicesFor(locale: string): SpeechSynthesisVoice[] {
  const [language, region] = subtags(locale);
  // Chrome knows the joke voices only by their translated names. All are American, as is Apple's plain Samantha.
  const rank = ({ lang, name, localService, default: isDefault }: SpeechSynthesisVoice): number =>
    (localService ? 4 : 0) +
    (region && subtags(lang)[1] === region ? 2 : 0) +
    (isDefault ? 1 : 0) +
    (name === 'Samantha' ? 0.5 : 0);
  return (synthesis()?.getVoices() ?? [])
    .filter(({ lang, name, voiceURI }) => subtags(lang)[0] === language && !UNFIT.test(name) && !UNFIT.test(voiceURI))
    .sort((one, other) => rank(other) - rank(one));
}
