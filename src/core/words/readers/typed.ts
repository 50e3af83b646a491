// A short way for what people type: a word a line, perhaps with a hint, under headings and a title.
// It takes only lists that leave no doubt, and so needs none of the code for tables and other shapes, which a build may load late.
import { decode, type ListInput } from '../decode.js';
import { ParsedFile, type ParseOptions } from '../word-pool.js';
import { judgeHeader } from './header.js';
import { pairReader, readEach, readLines } from './lines.js';
import { kindOf } from './naming.js';
import { Outline } from './outline.js';
import { areParted, toPage, withNotes } from './page.js';
import { needsOpeners, unfence } from './peek.js';
import type { Cells, Table } from './rows.js';
import { areSentences, columnOf, commonest, headOf, most, repeats } from './sample.js';
import { typedSeparator, votesOf } from './separators.js';
import { areStacked } from './stacked.js';
import { countTitleLines } from './titles.js';
import { toColumns, toReading } from './words.js';

/** Markup, Excel's `sep=`, a dictionary's length, all on one line, a row that ends in an empty cell, or numbered columns. */
const MADE_BY_PROGRAM = /^(<|sep=|\d+\s*[\r\n]|.*\s*$)|[,;][\r\n]|\S[ \t]*(\t| {2})\d+[.)]/i;
const QUOTED_CELL = /"(?<=(?:^|[,;\t])")/m;
/** Items after a label, a file's name, or further columns. */
const NO_HINT = /[,;].*[,;]|\.\w{3}|\S {2,}\S/;

const IN_ONE_SCRIPT = /^(?:[\p{sc=Latn}\p{M}'’ ]{2,99}|(?:(?!\p{sc=Latn})[\p{L}\p{M}'’ ]){2,99})$/u;

// Patterns for all scripts are slow to compile, so a to z is tried first.
const isSpelled = (word: string): boolean => /^[a-z' ]{2,99}$/i.test(word) || IN_ONE_SCRIPT.test(word);

/** Not a count, a question, or a line with an unusual mark in it. */
const isPlain = ([word = '', hint = '']: Cells): boolean => isSpelled(word.trim()) && !NO_HINT.test(hint);

/** Whether the first row may be a header, or the first column hold categories, the labels of cards, or clues. */
function needsRoles(rows: readonly Cells[]): boolean {
  const [top = [], ...below] = rows;
  const words = columnOf(rows, 0);
  if (repeats(words) || most(words, kindOf) || (areSentences(words) && !areSentences(columnOf(rows, 1)))) return true;
  return (judgeHeader(top, below) ?? 'doubtful') !== 'doubtful';
}

/** `undefined` where the text may be anything else. */
export function readTyped(outline: Outline): Table | undefined {
  const { text, body } = outline;
  if (MADE_BY_PROGRAM.test(headOf(text)) || (text.includes('"') && QUOTED_CELL.test(text))) return undefined;
  const marks = votesOf(body.map((line) => line.text));
  if (!marks.every(typedSeparator)) return undefined;
  const mark = commonest(marks);
  const separator = mark === undefined ? undefined : typedSeparator(mark);
  const page = toPage(outline, {}, { separator, titleLines: countTitleLines(outline, separator) });
  if (areStacked(page)) return undefined;
  const hasPairs = separator && areParted(separator, page.texts);
  const table = hasPairs ? readEach(page, 'pairs', pairReader(separator)) : readLines(page);
  const { sample } = table;
  if (sample.length < 2 || !most(sample, isPlain) || (hasPairs && needsRoles(sample))) return undefined;
  return withNotes(page, table);
}

/** What `readFile` gives, for a file that `needsOpeners` has let through. `undefined` where only `readFile` can tell. */
export function readTypedFile(input: ListInput, { format, columns, encoding, maxBytes }: ParseOptions): ParsedFile | undefined {
  if (format !== undefined || columns !== undefined) return undefined;
  const file = decode(input, encoding, maxBytes);
  const table = readTyped(new Outline(unfence(file)));
  if (!table) return undefined;
  const columnsRead = toColumns(table, []).map((column) => ({ ...column, role: column.index ? 'hint' : 'word' }) as const);
  return new ParsedFile(file, toReading(table, { columns: columnsRead }));
}

/** What a file meets first, under one name so that it loads as one part. */
export const FIRST_READER = { needsOpeners, readTypedFile };
