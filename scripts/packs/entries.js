import { existsSync } from 'node:fs';
import { correctedEntries } from './corrections.js';
import { englishEntries } from './english.js';
import { picturedEntries } from './vocabulary.js';

/** The words of a language's pack, from whichever source its folder has. */
export function packEntries(language) {
  if (language === 'en') return englishEntries();
  const hasCorrections = existsSync(new URL(`../../src/locales/${language}/pack.json`, import.meta.url));
  return hasCorrections ? correctedEntries(language) : picturedEntries(language);
}
