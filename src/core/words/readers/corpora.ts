// Lists that programs make: words with their counts, and spelling dictionaries.
import { readRows, type Page } from './page.js';
import type { Table } from './rows.js';
import { GLIMPSE, isFalling, most, share, startsUpper } from './sample.js';

const COUNT = /\s\d[\d.,]{0,20}\s*$|^\s*\d+\s+(?=\S+\s*$)/;
const HUNSPELL_EXTRAS = /^\s*\d+\s*$|(\/|\t| [a-z]{2}:).*/;
/** In a shorter list of names, such as "Apollo 13", the numbers may fall by chance. */
const MIN_FALLING_COUNTS = 10;

export function isCounted({ texts }: Page): boolean {
  const counts = texts.flatMap((text) => COUNT.exec(text)?.[0].replace(/\D/g, '') ?? []);
  if (texts.length < 3 || counts.length < texts.length) return false;
  const words = new Set(texts.map((text) => text.replace(COUNT, '')));
  return (counts.length >= MIN_FALLING_COUNTS && isFalling(counts)) || (!most(texts, startsUpper) && words.size === texts.length);
}

export const readCounts = (page: Page): Table => readRows(page, 'counts', (line) => line.replace(COUNT, ''));

/** A Hunspell file opens with about its number of lines and has flags, or has them on most lines. */
export function isHunspell({ outline: { text, body } }: Page): boolean {
  const lineCount = (text.length * body.length) / body.reduce((sum, line) => sum + line.text.length + 1, 0);
  const stated = Number(/^\s*(\d+)[ \t]*[\r\n]/.exec(text.slice(0, GLIMPSE))?.[1]);
  if (stated > lineCount / 2 && stated < lineCount * 2) return share(body, (line) => /[^A-Z\s]\/\S/.test(line.text)) > 0;
  return body.length > 1 && most(body, (line) => line.text.includes('/') && /^\S*\p{Ll}\/[A-Z]+\s*$/u.test(line.text));
}

export const readHunspell = (page: Page): Table => readRows(page, 'hunspell', (line) => line.replace(HUNSPELL_EXTRAS, ''));
