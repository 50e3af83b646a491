// The sheets, tables and prose of a document, read as any list is and then put together.
import { tsvFormatRows } from 'd3-dsv';
import { HangmanError } from '../../errors.js';
import type { Document, Part, TablePart } from '../documents/types.js';
import { arrayEntries, expandEntries, mapEntries, type Entry } from '../entries.js';
import type { Reading } from '../reading.js';
import { ParsedFile } from '../word-pool.js';
import { stackBlocks } from './cells.js';
import { readColumns } from './columns.js';
import { isHeader } from './header.js';
import { kindOf } from './column-names.js';
import { asLocale, fold } from './naming.js';
import type { Cells, Given, Table } from './rows.js';
import { filled, hasLetter, most, SAMPLE_ROWS } from './sample.js';
import { readText } from './text.js';
import { warn } from './warnings.js';

/** A word with no bullet before it, a serial number, or nothing. */
const BARE_CELL = /^(\p{L}(?![.)])|\d*$)/u;

/** Prose without its headings, or the first cell of each row. */
function linesOf(part: Part): string[] {
  if ('text' in part) return filled(part.text.split('\n')).filter((line) => !line.startsWith('#'));
  return part.rows.flatMap((row) => filled(row)[0] ?? []);
}

const hasCells = (part: Part): boolean => 'rows' in part && part.rows.some((row) => filled(row).length > 1);

/** A part as the text that a spreadsheet or an editor would copy. */
export function textOf(part: Part): string {
  if ('text' in part) return part.text;
  const rows = part.rows.map((row) => row.map((cell) => cell.replace(/[\t\r\n]/g, ' ')));
  return hasCells(part) ? tsvFormatRows(rows) : rows.map((row) => filled(row).join('')).join('\n');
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

/** A header that names the word, and then only rows. A large workbook is read much faster for not being turned into text. */
function isPlainTable({ rows: [header = [], ...rows] }: TablePart): boolean {
  const isRow = (row: Cells): boolean =>
    filled(row).length > 1 && BARE_CELL.test(row[0] ?? '') && row.some((cell, index) => cell !== header[index]);
  return header.some(kindOf) && rows.every((row) => !row.length || isRow(row)) && isHeader(header, rows.slice(0, SAMPLE_ROWS));
}

function readPart(part: Part, given: Given): Reading {
  if ('text' in part || !hasCells(part)) return readText(textOf(part), given);
  if (!given.format && !given.firstLine && !given.headings && isPlainTable(part))
    return readColumns(stackBlocks(readCells('table', part.rows, 1)), given);
  return readText(textOf(part), { ...given, separator: '\t', hasHeader: part.header });
}

/** A title or sentences beside a table, or a sheet whose tab says that it holds notes. */
function isAside(part: Part, parts: readonly Part[]): boolean {
  if ('rows' in part) return parts.length > 1 && !hasCells(part) && kindOf(fold(part.name ?? '')) === 'note';
  const lines = linesOf(part);
  return (
    parts.some((other) => 'rows' in other) &&
    (lines.length < 3 || most(lines, (line) => /\s.*[.!:]\s*$/.test(line.slice(0, 200))))
  );
}

/** Chosen columns need not be on every sheet. */
function readParts(parts: readonly Part[], given: Given): Map<Part, Reading> {
  const readings = new Map<Part, Reading>();
  let failure: HangmanError | undefined;
  for (const part of parts.filter((each) => !isAside(each, parts))) {
    try {
      readings.set(part, readPart(part, given));
    } catch (error) {
      if (!(error instanceof HangmanError)) throw error;
      failure ??= error;
    }
  }
  if (failure && !readings.size) throw failure;
  return readings;
}

export function readDocument(document: Document, given: Given): ParsedFile {
  const parts = document.parts.filter((part) =>
    ('text' in part ? [linesOf(part)] : part.rows).some((row) => row.some(hasLetter)),
  );
  const readings = readParts(parts, given);
  const names = Array.from(readings.keys(), ({ name }) => name);
  const [first = readText('', {}), second] = readings.values();
  const withSheet = (entry: Entry, index: number): Entry[] => {
    const word = typeof entry === 'string' ? { text: entry } : entry;
    return [{ ...word, category: word.category ?? names[index] }];
  };
  const entries = second
    ? expandEntries(
        Array.from(readings.values(), (reading) => reading.entries),
        withSheet,
      )
    : first.entries;
  const warnings = parts.flatMap(
    (part) =>
      readings.get(part)?.warnings ??
      warn('line-dropped', part.name ?? linesOf(part)[0] ?? '', 'is not read', 'To play it, save it alone.'),
  );
  // A saved round is tied to this text, so its form is fixed.
  const contents = document.parts.map((part) => ('text' in part ? part.text : part.rows.join('\n'))).join('\n');
  return new ParsedFile(contents, { ...first, entries, warnings: [...(document.warnings ?? []), ...warnings] });
}
