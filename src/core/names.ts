import { tidy } from './text.js';

/** The form in which people's names are compared. Capitals, stray spaces, full-width letters and the shape of an apostrophe make no other person, but accents do. */
export function nameKey(name: string): string {
  return tidy(name.normalize('NFKC')).replaceAll('İ', 'i').replaceAll('’', "'").toLowerCase();
}

/** Whether two names, as people type them, mean one player. */
export const isSameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);
