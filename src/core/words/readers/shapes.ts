// Step 2: text to rows, by the first shape that fits a sample of its lines.
import type { ListFormat } from '../reading.js';
import { areCards, readCards, readStacked } from './cards.js';
import { isCounted, isHunspell, readCounts, readHunspell } from './corpora.js';
import { mendExport } from './exports.js';
import { isLabelled, isOneRow, isSpaced, readInline } from './inline.js';
import { readLines } from './lines.js';
import { Outline } from './outline.js';
import { toPage, withNotes, type Page } from './page.js';
import { joinQuotedLines } from './quotes.js';
import type { Given, Table } from './rows.js';
import { headOf } from './sample.js';
import { areStacked } from './stacked.js';
import { hasRows, readTable } from './table.js';
import { findTop } from './top.js';
import { readTyped } from './typed.js';

interface Shape {
  /** The values of the `format` option that allow it. */
  readonly formats: readonly ListFormat[];
  readonly detect: (page: Page) => boolean;
  readonly read: (page: Page) => Table;
}

const SHAPES: readonly Shape[] = [
  { formats: ['hunspell'], detect: isHunspell, read: readHunspell },
  { formats: ['table'], detect: ({ isHeaded }) => !!isHeaded, read: readTable },
  { formats: ['pairs'], detect: areCards, read: readCards },
  { formats: ['pairs'], detect: areStacked, read: readStacked },
  { formats: ['inline'], detect: (page) => !page.given.columns?.hint && (isLabelled(page) || isOneRow(page)), read: readInline },
  { formats: ['table', 'pairs', 'columns'], detect: hasRows, read: readTable },
  { formats: ['counts'], detect: isCounted, read: readCounts },
  { formats: ['inline'], detect: isSpaced, read: readInline },
  { formats: ['lines'], detect: () => true, read: readLines },
];

const EXCEL_SEPARATOR = /^"?sep=([^\r\n])"?(?=[\r\n])/i;

export function readShape(outline: Outline, given: Given): Table {
  const page = toPage(outline, given, findTop(outline, given));
  const allowed = SHAPES.filter(({ formats }) => !given.format || formats.includes(given.format));
  // A stated format is taken whether or not it fits.
  const shape = allowed.find(({ detect }) => detect(page)) ?? allowed.at(-1);
  return withNotes(page, (shape?.read ?? readLines)(page));
}

export function readText(file: string, given: Given): Table {
  const { format, columns } = given;
  const [sepLine, delimiter = given.delimiter] = EXCEL_SEPARATOR.exec(headOf(file)) ?? [];
  const bare = sepLine ? file.replace(sepLine, '') : file;
  const mayBeExport = !given.delimiter && (!format || format === 'table' || format === 'pairs');
  const text = mayBeExport ? mendExport(bare) : bare;
  const outline = new Outline(text, joinQuotedLines(text));
  const typed = (format ?? columns ?? delimiter) ? undefined : readTyped(outline);
  return typed ?? readShape(outline, { ...given, delimiter });
}
