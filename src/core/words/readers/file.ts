// A list is read in four steps: bytes to text or cells (here), text to rows (shapes.ts),
// a role for each column (roles.ts), and rows to words (words.ts).
import { checkChoice, invalidOption } from '../../checks.js';
import { decode, toBytes, type ListInput } from '../decode.js';
import { mapEntries, type Entry } from '../entries.js';
import { FORMATS, type Reading } from '../reading.js';
import { ParsedFile, type ParseOptions } from '../word-pool.js';
import { fillDown } from './fill-down.js';
import { markedFormat, unfence, type MarkedFormat } from './peek.js';
import { refuseOtherFiles } from './refusals.js';
import { findRoles } from './roles.js';
import type { Given, Table } from './rows.js';
import { headOf } from './sample.js';
import { readText } from './shapes.js';
import { toReading } from './words.js';

/** Passed in, so that plain lines and CSV can be read without their code. */
export interface Openers extends Readonly<Record<MarkedFormat, (text: string) => Table>> {
  /** `undefined` for bytes that are to be read as text. */
  readonly document: (bytes: Uint8Array, given: Given, maxBytes?: number) => ParsedFile | undefined;
}

function checkOptions({ format, columns }: ParseOptions): Given {
  checkChoice('format', format, [...FORMATS, 'csv', 'tsv']);
  if (columns !== undefined && (columns as Partial<typeof columns> | null)?.word === undefined) {
    throw invalidOption('columns', JSON.stringify(columns), 'an object with a word, such as { word: 2, hint: 1 }');
  }
  if (format === 'tsv') return { format: 'table', delimiter: '\t', columns };
  return { format: format === 'csv' ? 'table' : format, columns };
}

export function readRows(table: Table, { columns }: Given): Reading {
  const roles = findRoles(table, columns);
  return toReading(fillDown(table, roles), roles);
}

function open(input: ListInput, options: ParseOptions, openers?: Openers): ParsedFile {
  const { encoding, maxBytes } = options;
  const given = checkOptions(options);
  const document = typeof input !== 'string' && openers?.document(toBytes(input, maxBytes), given, maxBytes);
  if (document) return document;

  const file = decode(input, encoding, maxBytes);
  const text = unfence(file);
  const head = headOf(text);
  const format = markedFormat(head, given.format);
  if (format !== 'kvtml') refuseOtherFiles(head, !!given.format);
  const table = format ? openers?.[format](text) : readText(text, given);
  if (!table) throw new TypeError(`Reading ${format} needs the openers.`);
  return new ParsedFile(file, readRows(table, given));
}

function withAddresses(reading: Reading, base: string): Reading {
  const resolve = (address?: string): string | undefined => {
    // An emoji is no address.
    if (!address || !/[a-z]/i.test(address)) return address;
    try {
      return new URL(address.trim(), base).href;
    } catch {
      return address;
    }
  };
  const locate = (entry: Entry): Entry =>
    typeof entry === 'string' ? entry : { ...entry, image: resolve(entry.image), audio: resolve(entry.audio) };
  return { ...reading, entries: mapEntries(reading.entries, locate) };
}

/**
 * `openers` may be left out where `needsOpeners` says no.
 * `base` is the file's own address, against which those of its pictures and recordings are resolved.
 */
export function readFile(input: ListInput, options: ParseOptions, openers?: Openers, base?: string): ParsedFile {
  const file = open(input, options, openers);
  return base ? new ParsedFile(file.text, withAddresses(file.reading, base)) : file;
}
