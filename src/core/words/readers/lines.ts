// One entry a line: plain, with a count, or from a spelling dictionary.
import type { ListWarning } from '../warning.js';
import { declare } from './declare.js';
import type { Page } from './page.js';
import { unwrap } from './quotes.js';
import { cellsOf, type Row, type Table } from './rows.js';
import { GLIMPSE, isFalling, most, share, startsLower, startsUpper } from './sample.js';
import { splitClear } from './separators.js';

const COUNT = /\s\d[\d.,]{0,20}\s*$/;
const MIN_COUNTED_SHARE = 0.9;
const MIN_FLAGGED_SHARE = 0.1;
/** A mark on fewer of the lines is part of their spelling, and needs no warning. */
const MIN_PARTED_SHARE = 0.1;
const MAX_HINTED_LENGTH = 10 * GLIMPSE;
const HUNSPELL_EXTRAS = /^\s*\d+\s*$|(\/|\t| [a-z]{2}:).*/;

const keptWhole = (line: string): ListWarning => declare('line-split', line, 'was kept whole');

function readEach({ outline, texts, start }: Page, format: Table['format'], read: (line: string) => Row | string): Table {
  return { format, rows: outline.rows(start, read), sample: texts.map(read).map(cellsOf), kinds: ['word', 'hint'] };
}

/** "Alien: Covenant" is a name, and "Paris - capital of France" is not. */
function isName(word: string, hint: string, line: string): boolean {
  return startsUpper(word) && (line.startsWith(`${word}:`) ? !startsLower(hint) : hint.split(' ').every(startsUpper));
}

/** A line that lacks its neighbours' separator may have another. No word holds a tab, so one always starts a hint. */
export function splitLoner(line: string, isAmongPairs: boolean = false): Row | string {
  if (!/[\t :]/.test(line) || line.length > MAX_HINTED_LENGTH) return unwrap(line);
  if (line.includes('\t')) return { cells: line.trim().split(/\t+/) };
  const [word = '', hint] = splitClear(line);
  if (!hint || !word.trim()) return unwrap(line);
  if (isAmongPairs) return { cells: [word, hint] };
  if (isName(word.trim(), hint.trim(), line.trim())) return { cells: [line], warning: keptWhole(line) };
  return { cells: [word, hint], warning: declare('line-split', line, 'was read as a word and its hint') };
}

export function readLines(page: Page): Table {
  const isWhole = page.given.format === 'lines';
  const table = readEach(page, 'lines', (line) => (isWhole && !line.includes('\t') ? unwrap(line) : splitLoner(line)));
  const { separator, texts } = page;
  // Lines that a comma or bracket could have parted.
  const parted = texts.filter((text) => separator?.split(text)[1]?.trim() && typeof splitLoner(text) === 'string');
  if (isWhole || !parted[0] || parted.length < texts.length * MIN_PARTED_SHARE) return table;
  return { ...table, warnings: [keptWhole(parted[0])] };
}

/** Counts fall, or follow lower-case words; the numbers in "Apollo 11, Apollo 13, Gemini 4" do neither. */
export function isCounted({ texts }: Page): boolean {
  const counts = texts.flatMap((text) => COUNT.exec(text)?.[0].replace(/\D/g, '') ?? []);
  return texts.length > 1 && counts.length >= texts.length * MIN_COUNTED_SHARE && (isFalling(counts) || most(texts, startsLower));
}

export function readCounts(page: Page): Table {
  const warning = declare('line-split', page.texts[0] ?? '', 'was read as a word and a count');
  return { ...readEach(page, 'counts', (line) => line.replace(COUNT, '')), warnings: [warning] };
}

/** A Hunspell file opens with about its number of lines, or has flags on most of them. */
export function isHunspell({ outline: { text, body } }: Page): boolean {
  const lineCount = (text.length * body.length) / body.reduce((sum, line) => sum + line.text.length + 1, 0);
  const stated = Number(/^\s*(\d+)[ \t]*[\r\n]/.exec(text.slice(0, GLIMPSE))?.[1]);
  const statesLength = stated > lineCount / 2 && stated < lineCount * 2;
  if (statesLength) return share(body, (line) => /[^A-Z\s]\/\S/.test(line.text)) > MIN_FLAGGED_SHARE;
  return body.length > 1 && most(body, (line) => line.text.includes('/') && /^\S*\p{Ll}\/[A-Z]+\s*$/u.test(line.text));
}

export const readHunspell = (page: Page): Table => readEach(page, 'hunspell', (line) => line.replace(HUNSPELL_EXTRAS, ''));
