// Lines above a list that are not part of it.
import { kindOf, mentionsWords } from './naming.js';
import type { Outline } from './outline.js';
import { areLower, areSentences, filled, most, share, startsLower, wordCount } from './sample.js';
import type { Separator } from './separators.js';
import { unwrap } from './unwrap.js';

const MAX_TITLE_LINES = 4;
const MIN_ROW_SHARE = 0.6;
/** Above single words, a line of so many is a title. */
const SENTENCE_WORDS = 4;

/** "Word" above a single column, unless it stands where a sorted list would have it. */
function isColumnName([first = '', ...rest]: readonly string[]): boolean {
  const name = unwrap(first);
  const isSorted = [name, ...rest].every((text, index, all) => (all[index - 1] ?? '') <= text);
  const standsOut = !startsLower(name) && rest.every(startsLower);
  return rest.length > 0 && (standsOut || !isSorted) && (wordCount(name) === 1 || !startsLower(name)) && kindOf(name) === 'word';
}

/** How many of the first lines are a title or a lone column's name. `separator` is the entries' own. */
export function countTitleLines({ body, gapAfter }: Outline, separator?: Separator): number {
  const isRow = (text: string): boolean => !!separator && (filled(separator.split(text)).length > 1 || text.startsWith('|'));
  const blockEnd = body.slice(0, MAX_TITLE_LINES).findIndex(gapAfter) + 1;
  const texts = body.map(({ text }) => unwrap(text));
  const isTitle = (count: number): boolean => {
    const lines = texts.slice(0, count);
    const rest = texts.slice(count);
    if (!count || !rest.length || lines.some(startsLower)) return false;
    const areRows = share(body.slice(count), ({ text }) => isRow(text)) > MIN_ROW_SHARE;
    if (areRows && lines.some(isRow)) return false;
    const isPhrase = lines.every((text) => wordCount(text) > 1);
    const standsOut = areLower(rest);
    const isSetApart = count === blockEnd && !most(body.slice(count, -1), gapAfter) && (rest.length > count || areRows);
    if (isSetApart) return isPhrase || (count === 1 && (standsOut || areRows));
    const [first = ''] = lines;
    const isSentence = standsOut && wordCount(first) >= SENTENCE_WORDS && rest.every((text) => wordCount(text) === 1);
    return count === 1 && isPhrase && (areRows || isSentence || (mentionsWords(first) && !areSentences(rest)));
  };
  const count = [blockEnd, 1].find(isTitle) ?? 0;
  const rest = body.slice(count).map(({ text }) => text);
  return count + Number(!isRow(rest[0] ?? '') && isColumnName(rest));
}
