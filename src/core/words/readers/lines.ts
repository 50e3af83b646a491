// One entry a line: plain, with a count, or from a spelling dictionary.
import type { Entry, Reading } from '../entries.js';
import { unwrap, type Outline } from './outline.js';
import { share, startsLower } from './sample.js';
import { guessed, type Body } from './titles.js';

const COUNT = /\s\d[\d.,]*\s*$/;

/** Counts fall, or follow lower-case words; the numbers in "Apollo 11, Apollo 13, Gemini 4" do neither. */
export function isCounted({ lines }: Body): boolean {
  const counts = lines.flatMap(({ text }) => COUNT.exec(text)?.[0].replace(/\D/g, '') ?? []).map(Number);
  const fall = counts.every((count, index) => count <= (counts[index - 1] ?? count));
  return lines.length > 1 && counts.length >= lines.length * 0.9 && (fall || share(lines, ({ text }) => startsLower(text)) > 0.5);
}

/** A Hunspell file opens with about its number of lines, or has flags on most of them. */
export function isHunspell({ text, body }: Outline): boolean {
  const lineCount = (text.length * body.length) / body.reduce((sum, line) => sum + line.text.length + 1, 0);
  const stated = Number(/^\s*(\d+)[ \t]*[\r\n]/.exec(text.slice(0, 40))?.[1]);
  if (stated > lineCount / 2 && stated < lineCount * 2) return share(body, (line) => /[^A-Z\s]\/\S/.test(line.text)) > 0.1;
  return body.length > 1 && share(body, (line) => /^\S*\p{Ll}\/[A-Z]+\s*$/u.test(line.text)) > 0.5;
}

export function readHunspell(page: Outline): Reading<'hunspell'> {
  const read = (line: string): Entry => line.replace(/^\s*\d+\s*$|(\/|\t| [a-z]{2}:).*/, '');
  return { format: 'hunspell', entries: page.entries(0, read) };
}

export function readCounts(page: Outline, { start, warnings }: Body): Reading<'counts'> {
  const warning = guessed('The number after each word was read as a count, and left out. Use format="lines" to keep it.');
  return { format: 'counts', entries: page.entries(start, (line) => line.replace(COUNT, '')), warnings: [...warnings, warning] };
}

export function readLines(page: Outline, { start, warnings }: Body): Reading<'lines'> {
  // No word holds a tab, so one always starts a hint.
  const read = (line: string): Entry => {
    if (!line.includes('\t')) return unwrap(line);
    const [text = '', hint] = line.trim().split('\t', 2);
    return { text: unwrap(text), hint };
  };
  return { format: 'lines', entries: page.entries(start, read), warnings };
}
