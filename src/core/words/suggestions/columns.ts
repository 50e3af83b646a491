// Guesses about which column holds what.
import { hasHan, languageOf } from '../../text.js';
import { kindOf } from '../readers/column-names.js';
import { languageNamed } from '../readers/naming.js';
import { hasLetter, meanWords, most } from '../readers/sample.js';
import type { ColumnChoice, ReadingOptions, Role } from '../reading.js';
import type { Look } from './excerpt.js';

export function guessColumns({ layout, words, format, locale }: Look): ReadingOptions[] {
  if (layout.length < 2 || format === 'columns' || format === 'inline') return [];
  // A header is used where it names one column alone, since the layout may leave empty columns out.
  const nameOf = (index: number): string | number => {
    const header = layout[index]?.header;
    return header && layout.filter((column) => column.header === header).length === 1 ? header : index + 1;
  };
  const indexOf = (role: Role): number => layout.findIndex((column) => column.role === role);
  const [word, hint] = [indexOf('word'), indexOf('hint')];
  /** The present roles, with some moved to other columns. */
  const moving = (moves: Partial<Record<Role, number>>): ReadingOptions => {
    const kept = layout.flatMap(({ role }, index) =>
      role && !Object.values(moves).includes(index) ? [[role, index] as const] : [],
    );
    const chosen = Object.entries({ ...Object.fromEntries(kept), ...moves }).filter(([, index]) => index >= 0);
    return { columns: Object.fromEntries(chosen.map(([role, index]) => [role, nameOf(index)])) as unknown as ColumnChoice };
  };
  const guesses: ReadingOptions[] = [];

  const hints = words.flatMap((each) => each.hint ?? []);
  const hintsRepeat = hints.length > 2 && new Set(hints).size * 3 <= hints.length * 2 && meanWords(hints) < 4;
  if (hintsRepeat && indexOf('category') < 0 && !layout[hint]?.header) guesses.push(moving({ category: hint, hint: -1 }));

  const own = layout[word]?.samples ?? [];
  const name = layout[word]?.header ?? '';
  const isAskedFor = !!locale && languageOf(locale) === languageOf(languageNamed(name) ?? '');
  const isNamed = (kindOf(name) === 'word' || isAskedFor) && words.length > 0 && !most(own, hasHan);
  const ownRepeat = new Set(own).size < own.length;
  const others = layout.flatMap(({ samples, role, header = '' }, index) => {
    const isText = most(samples, (text) => hasLetter(text) && !hasHan(text) && !/^[[/]|^\S*\d|\.\w{3}$/.test(text));
    const isAsShort = !words.length || most(own, hasHan) || meanWords(samples) < meanWords(own) + 1;
    const isFree = !role || role === 'hint' || (role === 'category' && !header);
    return isText &&
      new Set(samples).size === samples.length &&
      isAsShort &&
      isFree &&
      !['other', 'serial', 'note'].includes(kindOf(header) ?? '')
      ? index
      : [];
  });
  for (const index of isNamed ? [] : others) {
    if (ownRepeat) guesses.push(moving({ word: index, category: word, ...(index === hint && { hint: -1 }) }));
    guesses.push(moving({ word: index, hint: word }));
  }
  return guesses;
}
