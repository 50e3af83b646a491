// A list is read in four steps: bytes to text or cells (word-list.ts), text to rows (the shapes below),
// a role for each column (roles.ts), and rows to words (words.ts). What a step drops, splits or picks, it declares.
import type { Reading } from '../reading.js';
import { DIRECTIVE, readAnki } from './anki.js';
import { areCards, readCards } from './cards.js';
import { isLabelled, isOneRow, isSpaced, readInline } from './inline.js';
import { readJson } from './json.js';
import { isCounted, isHunspell, readCounts, readHunspell, readLines } from './lines.js';
import { toPage, type Page } from './page.js';
import { refuseOtherFiles } from './refusals.js';
import { pickShape, type Given, type Shape, type Table } from './rows.js';
import { GLIMPSE, most } from './sample.js';
import { hasRows, readTable } from './table.js';
import { toReading } from './words.js';

/** Not `[Animals]` or `[1] apple`, which start plain lists. */
const JSON_START = /^((\/\/|#).*[\r\n]+){0,5}(\{(?!\{)|\[\s*(["'{[]|$|(-?\d+|null|true|false)\s*,|\d*\]\s*$))/;
const EXCEL_SEPARATOR = /^"?sep=([^\r\n])"?(?=[\r\n])/i;
/** Quizlet can put all cards on one line: "term,definition;term,definition". */
const CARDS_ON_A_LINE = /^[^;\t,\r\n]+([\t,]| - |[:=](?! ))[^\r\n]+;[^;\t,\r\n]+\1[^\r\n]*\s*$/;
/** One column of a sheet, saved with quotes or empty cells beside it. */
const LONE_CELL = /^"([^"\r\n]*\s[-–—=]\s[^"\r\n]*|[^"\r\n]*: [^"\r\n]*)"(?:[,;\t](?:"")?)*$|^([^"\r\n,;\t]+)(?:[,;](?:"")?)+$/gm;

export const headOf = (text: string): string => text.trimStart().slice(0, 2 * GLIMPSE);

/** Shapes that say what they are. */
const FILE_SHAPES: readonly Shape<string>[] = [
  { formats: ['anki'], detect: (text) => DIRECTIVE.test(headOf(text)), read: readAnki },
  { formats: ['json'], detect: (text) => JSON_START.test(headOf(text)), read: readJson },
];

/** Shapes that are told from a sample of their lines. The first that fits is taken. */
const PAGE_SHAPES: readonly Shape<Page>[] = [
  { formats: ['hunspell'], detect: isHunspell, read: readHunspell },
  { formats: ['table'], detect: ({ isHeaded }) => isHeaded, read: readTable },
  { formats: ['pairs'], detect: areCards, read: readCards },
  { formats: ['inline'], detect: (page) => !page.given.columns?.hint && (isLabelled(page) || isOneRow(page)), read: readInline },
  { formats: ['table', 'pairs', 'columns'], detect: hasRows, read: readTable },
  { formats: ['counts'], detect: isCounted, read: readCounts },
  { formats: ['inline'], detect: isSpaced, read: readInline },
  { formats: ['lines'], detect: () => true, read: readLines },
];

/** A semicolon ends a card only if another term follows it. One with a space after it is prose, unless all have one. */
function breakCards(text: string): string {
  const mark = CARDS_ON_A_LINE.exec(headOf(text))?.[1];
  if (!mark) return text;
  const term = `[^;\t,]{1,60}${mark}`;
  const tight = new RegExp(`;(?=(?! )${term}|\\s*$)`, 'g');
  return text.replace(new RegExp(`;(?! )${term}`).test(text) ? tight : new RegExp(`;(?=${term}|\\s*$)`, 'g'), '\n');
}

/** Blanks stand in for the quotes and padding, so that offsets stay as they were. */
function bareLoneCells(text: string): string {
  const lines = headOf(text)
    .split(/[\r\n]+/)
    .slice(0, -1);
  const hinted = lines.filter((line) => /\s[-–—=]\s|: /.test(line) && line.search(LONE_CELL) === 0);
  if (
    !hinted.length ||
    !most(lines, (line) => /[",;]$/.test(line)) ||
    lines.some((line) => /^("[^"]*"|[^",;\t]*)[,;\t]+"?[^",;\t]/.test(line))
  )
    return text;
  return text.replace(LONE_CELL, (line, quoted?: string, bare?: string) => (quoted ?? bare ?? '').padEnd(line.length));
}

function toTable(text: string, given: Given): Table {
  const file = pickShape(FILE_SHAPES, text, given.format);
  if (file) return file.read(text);
  const [sepLine = '', delimiter = given.delimiter] = EXCEL_SEPARATOR.exec(headOf(text)) ?? [];
  const body = sepLine ? text.replace(sepLine, '') : text;
  const mayHaveCells = !given.delimiter && (!given.format || given.format === 'table' || given.format === 'pairs');
  const page = toPage(mayHaveCells ? bareLoneCells(breakCards(body)) : body, { ...given, delimiter });
  const table = (pickShape(PAGE_SHAPES, page, given.format)?.read ?? readLines)(page);
  return { ...table, warnings: [...page.warnings, ...(table.warnings ?? [])] };
}

/** Reads a text that is known to be a list. */
export const readPlain = (text: string, given: Given): Reading => toReading(toTable(text, given), given.columns);

/** Reads a text as the caller says, or as its content suggests. */
export function readText(file: string, given: Given): Reading {
  // A list copied from a chat or a wiki comes in a code fence.
  const text = file.startsWith('```') ? file.replace(/^```.*|^```\s*$/gm, '') : file;
  refuseOtherFiles(headOf(text), !!given.format);
  return readPlain(text, given);
}
