// Step 1: bytes to text or cells.
import { checkChoice, invalidOption } from '../../checks.js';
import { decode, toBytes, type ListInput } from '../decode.js';
import type { Document } from '../documents/types.js';
import { mapEntries, type Entry } from '../entries.js';
import { FORMATS, type Reading } from '../reading.js';
import { ParsedFile, type ParseOptions } from '../word-pool.js';
import { headOf, readText } from './index.js';
import { readDocument } from './parts.js';
import type { Given } from './rows.js';

/** Passed in, so that the readers of text can be bundled without zip and XML code. */
export interface Openers {
  readonly openDocument: (bytes: Uint8Array, maxBytes?: number) => Document | undefined;
  readonly openKvtml: (text: string) => Document;
}

function checkOptions({ format, columns }: ParseOptions): Given {
  checkChoice('format', format, [...FORMATS, 'csv', 'tsv']);
  if (columns !== undefined && (columns as Partial<typeof columns> | null)?.word === undefined) {
    throw invalidOption('columns', JSON.stringify(columns), 'an object with a word, such as { word: 2, hint: 1 }');
  }
  if (format === 'tsv') return { format: 'table', delimiter: '\t', columns };
  return { format: format === 'csv' ? 'table' : format, columns };
}

/** An emoji is no address. */
function resolve(address: string | undefined, base: string): string | undefined {
  const path = address?.trim();
  return path && /[a-z]/i.test(path) && URL.canParse(path, base) ? new URL(path, base).href : address;
}

function withAddresses(reading: Reading, base?: string): Reading {
  if (!base) return reading;
  const locate = (entry: Entry): Entry =>
    typeof entry === 'string' ? entry : { ...entry, image: resolve(entry.image, base), audio: resolve(entry.audio, base) };
  return { ...reading, entries: mapEntries(reading.entries, locate) };
}

/** `base` is the file's own address, against which those of its pictures and recordings are resolved. */
export function readFile(input: ListInput, options: ParseOptions, openers: Openers, base?: string): ParsedFile {
  const given = checkOptions(options);
  const source = typeof input === 'string' ? input : toBytes(input, options.maxBytes);
  const document = typeof source === 'string' ? undefined : openers.openDocument(source, options.maxBytes);
  if (document) {
    const text = document.parts.map((part) => ('text' in part ? part.text : part.rows.join('\n'))).join('\n');
    return new ParsedFile(text, withAddresses(readDocument(document, given), base));
  }
  const text = decode(source, options.encoding, options.maxBytes);
  const head = headOf(text);
  const isKvtml = given.format ? given.format === 'kvtml' : head.startsWith('<') && head.includes('<kvtml');
  return new ParsedFile(
    text,
    withAddresses(isKvtml ? readDocument(openers.openKvtml(text), given) : readText(text, given), base),
  );
}
