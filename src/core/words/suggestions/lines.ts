// Guesses about how a file's lines are laid out.
import { findBullet } from '../readers/bullets.js';
import { BEFORE_COLON, HASHED } from '../readers/headings.js';
import { kindOf } from '../readers/column-names.js';
import { languageNamed } from '../readers/naming.js';
import { areSingleWords, commonest, filled, most, share, startsLower, startsUpper, wordCount } from '../readers/sample.js';
import { hasTypedMark, markOf, typedSeparator } from '../readers/separators.js';
import type { HeadingStyle, ReadingOptions } from '../reading.js';
import type { Look, NumberedLine } from './excerpt.js';

type Guess = (look: Look, texts: readonly string[]) => ReadingOptions | false | undefined;

const isInCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();
const isIndented = (text: string): boolean => /^[ \t]/.test(text);
const hasHints = ({ words }: Look): boolean => most(words, ({ hint }) => hint);
const isPlain = (look: Look): boolean => look.format === 'lines' || (look.format === 'pairs' && !hasHints(look));
const itemsOf = (text: string): string[] => filled(text.split(/[,;\t|،、，]/));

/** What may tell a line of hints from a line of words. */
const TRAITS: readonly ((text: string) => boolean)[] = [
  isIndented,
  startsUpper,
  (text): boolean => /[a-z]/i.test(text),
  (text): boolean => wordCount(text) > 1,
  (text): boolean => wordCount(text) > 3,
  (text): boolean => /[.?!]\s*$/.test(text),
  (text): boolean => text.startsWith('**'),
];

function alternating(look: Look): ReturnType<Guess> {
  const lines = look.lines.filter(({ text }) => !HASHED.test(text));
  const [odd, even] = [0, 1].map((side) => lines.filter((_, index) => index % 2 === side)) as [NumberedLine[], NumberedLine[]];
  if (even.length < 3 || !isPlain(look)) return false;
  const sharesOf = (trait: (line: NumberedLine) => boolean): number[] => [share(odd, trait), share(even, trait)];
  const tells = (trait: (line: NumberedLine) => boolean): boolean =>
    Math.abs(sharesOf(trait).reduce((one, other) => one - other)) > 0.6;
  // Two languages in one script differ at least in which of them has accents.
  const accented = sharesOf(({ text }) => /[^ -~]/.test(text));
  const hasAccents = Math.min(...accented) === 0 && Math.max(...accented) * even.length >= 2 && Math.max(...accented) >= 0.2;
  return (
    (hasAccents || tells((line) => line.startsBlock) || TRAITS.some((trait) => tells(({ text }) => trait(text)))) && {
      format: 'alternating',
    }
  );
}

/** The lines below each line that opens a group. */
function groupsUnder({ lines }: Look, opens: (line: NumberedLine) => boolean): string[][] {
  const groups: string[][] = [];
  for (const line of lines) {
    if (opens(line)) groups.push([]);
    else groups.at(-1)?.push(line.text);
  }
  return groups;
}

/** Many short groups are cards, each with a word above what is said of it. */
function blocks(look: Look): ReturnType<Guess> {
  const openers: ((line: NumberedLine) => boolean)[] = [
    ({ text }): boolean => HASHED.test(text),
    ({ text }): boolean => !isIndented(text),
    ({ text }): boolean => /^\d+[.)]/.test(text),
    ({ startsBlock }): boolean => startsBlock,
  ];
  const areCards = (groups: string[][]): boolean =>
    groups.length > 2 && share(groups, ({ length }) => length > 0 && length < 6) > 0.7;
  return openers.some((opens) => areCards(groupsUnder(look, opens))) && { format: 'blocks' };
}

function headings(look: Look): ReturnType<Guess> {
  const styles: [HeadingStyle, (line: NumberedLine) => boolean][] = [
    ['capitals', ({ text }): boolean => isInCapitals(text) && !markOf(text)],
    ['unindented', ({ text }): boolean => !isIndented(text)],
    ['alone', ({ text }): boolean => hasHints(look) && itemsOf(text).length < 2 && !markOf(text) && !startsLower(text)],
    ['blocks', ({ text, startsBlock }): boolean => startsBlock && !startsLower(text) && !markOf(text)],
  ];
  const areGroups = (groups: string[][]): boolean =>
    groups.length > 1 && groups.every(({ length }) => length) && groups.flat().length > groups.length;
  const [style] = styles.find(([, opens]) => areGroups(groupsUnder(look, opens))) ?? [];
  return style && !look.words.some(({ category }) => category) && { headings: style };
}

/** A mark that many lines have, although it may be part of their spelling. */
function separator(look: Look, texts: readonly string[]): ReturnType<Guess> {
  if (!isPlain(look) || texts.length < 2) return false;
  const isUsual = (mark: string): boolean => most(texts, (text) => filled(typedSeparator(mark).split(text)).length > 1);
  const symbols = texts.flatMap((text) => [...new Set(text.match(/[-_&/+$%]|[.?] (?=.)/g))]);
  const marks = texts.flatMap((text) => markOf(text) ?? []);
  const [symbol, mark] = [commonest(symbols), commonest(marks)];
  if (mark && marks.length > 1 && marks.length * 4 >= texts.length)
    return mark.length === 1 ? { separator: mark } : { format: 'pairs' };
  if (symbol && texts.length > 2 && isUsual(symbol) && !most(texts, (text) => /^\S{1,3}\. /.test(text)))
    return { separator: symbol };
  if (isUsual('script')) return { separator: 'script' };
  // "ABANDON to leave", or "owl The owl hoots."
  const startsHint = (text: string): boolean => {
    const [word = '', next = '', ...rest] = text.trim().split(/\s+/);
    return (
      !!next &&
      ((word.length > 2 && isInCapitals(word) && !isInCapitals(next)) ||
        (startsLower(word) && startsUpper(next) && rest.length > 0))
    );
  };
  return most(texts, startsHint) && { separator: 'space' };
}

/** Several entries on a line, or in a row. */
function inline(look: Look, texts: readonly string[]): ReturnType<Guess> {
  if (look.format === 'inline' || !texts.length) return false;
  const rows = texts.map(itemsOf);
  if (rows.length === 2 && rows[0]?.length === 1 && (rows[1]?.length ?? 0) > 2)
    return { format: 'inline', firstLine: look.lines[1]?.number };
  const areWords =
    rows.some(({ length }) => length > 2) &&
    most(rows, ({ length }) => length > 1) &&
    share(rows.flat(), (item) => wordCount(item) === 1) > 2 / 3;

  const arePairs = most(rows, (row) => row.length > 1 && row.every(hasTypedMark));
  if (areWords || arePairs)
    return look.format === 'columns' ? { format: 'inline', firstLine: look.lines[0]?.number } : { format: 'inline' };
  const [only = '', second] = texts;
  const dash = second === undefined && / [-–—/] /.exec(only)?.[0];
  if (dash && only.split(dash).length > 2) return { format: 'inline', separator: dash };
  const isRun = (text: string): boolean => wordCount(text) > (second === undefined ? 2 : 7) && !/[.,;:!?]/.test(text);
  return look.format === 'lines' && !look.words[0]?.hint && most(texts, isRun) && { format: 'inline', separator: 'space' };
}

/** Short words under a row with capitals may stand under their categories, and those read so may be words with hints. */
function columns({ format, layout }: Look, [top = '', ...rest]: readonly string[]): ReturnType<Guess> {
  if (format === 'columns') return { format: 'table' };

  const areNames = itemsOf(top).length > 1 && (layout.some(({ header }) => header) || !itemsOf(top).some(startsLower));
  return format === 'table' && areNames && rest.length > 0 && areSingleWords(rest.flatMap(itemsOf)) && { format: 'columns' };
}

/** Names and sayings that were parted at a mark of their own, or runs of synonyms that were taken for categories. */
function whole({ format, words, warnings }: Look, texts: readonly string[]): ReturnType<Guess> {
  if (format === 'inline' && texts.length > 1 && most(texts, (text) => text.includes(':'))) return { format: 'pairs' };
  const isDoubtful = (text: string): boolean => {
    const mark = markOf(text);
    return mark === 'brackets' || mark === 'slash' || ((mark === ',' || mark === 'colon') && /^\p{Lu}[^,:]*[,:] /u.test(text));
  };
  const wasParted = words.some(({ hint }) => hint) || (format === 'inline' && texts.length === 1 && words.length < 4);
  const isJudged = most(texts, isDoubtful) || format === 'counts' || warnings.some(({ reason }) => reason === 'line-split');
  return (wasParted || format === 'counts') && isJudged && { separator: 'none' };
}

const GUESSES: readonly Guess[] = [separator, inline, alternating, headings, blocks, columns, whole];

export function guessLayouts(look: Look): ReadingOptions[] {
  const texts = look.lines.map(({ text }) => text).filter((text) => !HASHED.test(text) && !BEFORE_COLON.test(text));
  const bullet = findBullet(texts);
  const bare = bullet ? texts.map((text) => text.replace(bullet, '')) : texts;
  // A header that names the columns has settled all but the headings.
  const isNamed =
    look.format !== 'columns' && look.layout.some(({ header }) => header && (kindOf(header) ?? languageNamed(header)));
  return (isNamed ? [headings] : GUESSES).flatMap((guess) => guess(look, bare) || []);
}

/** The first line that was played may be a title or a header, and one that was left out may be a word. */
export function guessFirstLines(look: Look): Record<'likely' | 'possible', ReadingOptions[]> {
  const { lines, words, layout, warnings, format } = look;
  const title = warnings.find(({ reason, message }) => reason === 'line-dropped' && message.includes('first-line'));
  const isUnsure = warnings.some(({ reason }) => reason === 'header');
  const possible: ReadingOptions[] = lines.length && ((title && !layout[0]?.header) ?? isUnsure) ? [{ firstLine: 1 }] : [];
  const [first, ...rest] = words;
  const at = lines.findIndex(({ text }) => first && text.includes(first.text));
  if (!first || rest.length < 2 || !lines[at + 1] || at > 0 || format === 'columns' || layout.some(({ header }) => header))
    return { likely: [], possible };

  const skip = (count: number): ReadingOptions[] => [{ firstLine: lines[count]?.number }];
  const hintless = words.findIndex(({ hint }) => hint);
  if (hintless > 0 && hintless < 4 && hasHints(look) && !startsLower(first.text)) return { likely: skip(hintless), possible };
  const texts = rest.map(({ text }) => text);
  const mentionsWords =
    first.text.split(' ').some((part) => kindOf(part) === 'word') || kindOf(first.text) || (first.hint && kindOf(first.hint));
  const standsOut = !startsLower(first.text) && first.text !== first.text.toLowerCase() && share(texts, startsLower) > 0.7;
  const isLonger = wordCount(first.text) > 2 && areSingleWords(texts);
  const isSetApart = !!lines[1]?.startsBlock && !most(lines, ({ startsBlock }) => startsBlock);
  const isAboveSentences = !!first.hint && wordCount(first.hint) < 3 && rest.every(({ hint = '' }) => wordCount(hint) > 3);
  const isTitle =
    !!mentionsWords ||
    standsOut ||
    isLonger ||
    isSetApart ||
    isAboveSentences ||
    (isInCapitals(first.text) && !texts.some(isInCapitals));
  const mayBeHeader = format === 'table' && !startsLower(first.text);
  return { likely: isTitle ? skip(1) : [], possible: mayBeHeader && layout.length > 2 ? [...possible, ...skip(1)] : possible };
}
