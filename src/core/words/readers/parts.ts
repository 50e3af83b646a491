// The sheets, tables and prose of a document, read as any list is and then put together.
import { tsvFormatRows } from 'd3-dsv';
import { HangmanError } from '../../errors.js';
import type { Document, Part, TablePart } from '../documents/types.js';
import { arrayEntries, expandEntries, mapEntries, type Entry } from '../entries.js';
import type { Reading } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { ParsedFile } from '../word-pool.js';
import { declare } from './declare.js';
import { readRows } from './file.js';
import { judgeHeader } from './header.js';
import { asLocale, kindOf } from './naming.js';
import type { Cells, Given, Table } from './rows.js';
import { filled, hasLetter, most, SAMPLE_ROWS, wordCount } from './sample.js';
import { readText } from './shapes.js';

interface ReadPart {
  readonly part: Part;
  readonly reading: Reading;
}

/** A line of more words than this, or one that ends as a sentence does, is prose. */
const MAX_PHRASE_WORDS = 5;
/** Fewer lines beside a table are its title, rather than a list of their own. */
const MIN_LIST_LINES = 3;
/** A word with no bullet before it, a serial number, or nothing. */
const BARE_CELL = /^(\p{L}(?![.)])|\d*$)/u;

const isSentence = (text: string): boolean => wordCount(text) > MAX_PHRASE_WORDS || /\s.*[.!:]\s*$/.test(text.slice(0, 200));
const wordsOf = ({ layout }: Reading): Cells => layout?.find(({ role }) => role === 'word')?.samples ?? [];
const isHeaded = ({ reading }: ReadPart): boolean => !!reading.layout?.some(({ header }) => header);
const textOf = (part: Part): string => ('text' in part ? part.text : part.rows.join('\n'));

/** Prose without its headings, or the first cell of each row. */
function linesOf(part: Part): string[] {
  if ('text' in part) return filled(part.text.split('\n')).filter((line) => !line.startsWith('#'));
  return part.rows.flatMap((row) => filled(row)[0] ?? []);
}

/** Cells under a header. `skipped` is the number of lines above them. */
function readCells(format: Table['format'], [header, ...cells]: readonly Cells[], skipped: number): Table {
  const rows = arrayEntries(cells, (place) => skipped + place + 1);
  const sample = cells.filter((row) => row.length).slice(0, SAMPLE_ROWS);
  return { format, header, sample, rows: mapEntries(rows, (row) => ({ cells: row })) };
}

export function readKvtml({ parts: [part], locale }: Document): Table {
  return { ...readCells('kvtml', part && 'rows' in part ? part.rows : [], 0), locale: asLocale(locale) };
}

/** A header and then only rows: no title, heading, bullet or second header for the shapes of text to sort out. */
function isPlainTable({ rows: [header = [], ...rows] }: TablePart): boolean {
  const isRow = (row: Cells): boolean =>
    filled(row).length > 1 && BARE_CELL.test(row[0] ?? '') && row.some((cell, index) => cell !== header[index]);
  return rows.every((row) => !row.length || isRow(row)) && judgeHeader(header, rows.slice(0, SAMPLE_ROWS)) === 'evident';
}

function toTable(part: Part, given: Given): Table {
  if ('text' in part) return readText(part.text, given);
  if (!given.format && isPlainTable(part)) return readCells('table', part.rows, 1);
  const rows = part.rows.map((row) => row.map((cell) => cell.replace(/[\t\r\n]/g, ' ')));
  if (rows.every((row) => filled(row).length < 2)) return readText(rows.map((row) => filled(row).join('')).join('\n'), given);
  return readText(tsvFormatRows(rows), { ...given, delimiter: '\t', header: part.header || undefined });
}

function isCaption(part: Part): boolean {
  const lines = 'text' in part && linesOf(part);
  return lines && (lines.length < MIN_LIST_LINES || most(lines, isSentence));
}

function isNotes(read: ReadPart): boolean {
  const { part, reading } = read;
  if (isHeaded(read)) return false;
  const playsProse = reading.format === 'inline' || most(wordsOf(reading), isSentence);
  return kindOf(part.name ?? '') === 'hint' || (playsProse && most(linesOf(part), isSentence));
}

/** The parts that hold words. Chosen columns need not be on every sheet. */
function readParts(parts: readonly Part[], given: Given): ReadPart[] {
  const hasTable = parts.some((part) => 'rows' in part);
  const read: ReadPart[] = [];
  let failure: HangmanError | undefined;
  for (const part of parts.filter((each) => !hasTable || !isCaption(each))) {
    try {
      read.push({ part, reading: readRows(toTable(part, given), given) });
    } catch (error) {
      if (!(error instanceof HangmanError)) throw error;
      failure ??= error;
    }
  }
  if (failure && !read.length) throw failure;
  return read.every(isNotes) ? read : read.filter((each) => !isNotes(each));
}

function declareParts(parts: readonly Part[], kept: readonly ReadPart[]): ListWarning[] {
  const keptParts = new Map(kept.map((read) => [read.part, read]));
  const hasHeaders = kept.some(isHeaded);
  return parts.flatMap((part) => {
    const read = keptParts.get(part);
    if (!read) return declare('line-dropped', part.name ?? linesOf(part)[0] ?? '', 'is not read', 'To play it, save it alone.');
    const { warnings = [] } = read.reading;
    if (!hasHeaders || isHeaded(read)) return warnings;
    const name = part.name ?? wordsOf(read.reading)[0] ?? '';
    return [...warnings, declare('categories', name, 'has no header, and was read too', 'Hide or remove it to leave it out.')];
  });
}

export function readDocument(document: Document, given: Given): ParsedFile {
  const hasWords = (part: Part): boolean => ('text' in part ? [linesOf(part)] : part.rows).some((row) => row.some(hasLetter));
  const parts = document.parts.filter(hasWords);
  const kept = readParts(parts, given);
  const readings = kept.map(({ reading }) => reading);
  const [first = readRows(readText('', {}), {}), second] = readings;
  const withSheet = (entry: Entry, index: number): Entry[] => {
    const word = typeof entry === 'string' ? { text: entry } : entry;
    return [{ ...word, category: word.category ?? kept[index]?.part.name }];
  };
  const sources = readings.map(({ entries }) => entries);
  const entries = second ? expandEntries(sources, withSheet) : first.entries;
  return new ParsedFile(document.parts.map(textOf).join('\n'), { ...first, entries, warnings: declareParts(parts, kept) });
}
