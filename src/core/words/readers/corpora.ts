// Lists that programs make: words with their counts, and spelling dictionaries.
import { declare } from './declare.js';
import { readEach } from './lines.js';
import type { Page } from './page.js';
import type { Table } from './rows.js';
import { GLIMPSE, isFalling, most, share, startsLower } from './sample.js';

const COUNT = /\s\d[\d.,]{0,20}\s*$/;
const MIN_COUNTED_SHARE = 0.9;
const MIN_FLAGGED_SHARE = 0.1;
const HUNSPELL_EXTRAS = /^\s*\d+\s*$|(\/|\t| [a-z]{2}:).*/;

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
