// A list is read in four steps: bytes to text or cells (here), text to rows (text.ts),
// a role for each column (roles.ts), and rows to words (words.ts).
import { checkChoice, checkWhole, invalidOption } from '../../checks.js';
import { decode, toBytes, type ListInput } from '../decode.js';
import { FORMATS, HEADING_STYLES } from '../reading.js';
import { ParsedFile, type ParseOptions } from '../word-pool.js';
import { BINARY, markedFormat, MARKUP_OR_ERROR, unfence, type MarkedFormat } from './file-kinds.js';
import type { Given } from './rows.js';
import { HEAD_LENGTH, headOf } from './sample.js';
import { readText, type TextReader } from './text.js';

/** The readers of office files, JSON and flashcards. They are passed in, so that a page can fetch them when a file needs them. */
export type FileReaders = Readonly<Record<MarkedFormat, TextReader>> & {
  /** Throws if a text's start shows that it is no list. */
  readonly refuse: (head: string) => void;
  readonly binary: (input: ListInput, given: Given, maxBytes?: number) => ParsedFile;
};

export function checkOptions({ format, columns, separator, firstLine, headings, locale, notation }: ParseOptions): Given {
  checkChoice('format', format, [...FORMATS, 'csv', 'tsv']);
  checkChoice('headings', headings, HEADING_STYLES);
  if (firstLine !== undefined) checkWhole('firstLine', firstLine, 1);
  if (separator !== undefined && (typeof separator !== 'string' || !/^.{1,20}$/.test(separator))) {
    throw invalidOption('separator', separator, 'a mark such as ";", or tab, space, script or none');
  }
  if (columns !== undefined && (columns as Partial<typeof columns> | null)?.word === undefined) {
    throw invalidOption('columns', JSON.stringify(columns), 'an object with a word, such as { word: 2, hint: 1 }');
  }
  const mark = format === 'tsv' || separator === 'tab' ? '\t' : separator;
  return {
    format: format === 'csv' || format === 'tsv' ? 'table' : format,
    separator: mark,
    columns,
    firstLine,
    headings,
    locale,
    notation,
  };
}

export function isBinary(input: ListInput, { encoding, maxBytes }: ParseOptions): boolean {
  const start = typeof input === 'string' ? input : toBytes(input, maxBytes);
  return BINARY.test(decode(start.slice(0, HEAD_LENGTH), encoding));
}

/**
 * `undefined` if the file is no typed text, and `files` is not at hand.
 * `base` is the file's own address, against which those of its pictures and recordings are resolved.
 */
export function readFile(input: ListInput, options: ParseOptions, files: FileReaders, base?: string): ParsedFile;
export function readFile(input: ListInput, options: ParseOptions, files?: FileReaders, base?: string): ParsedFile | undefined;
export function readFile(input: ListInput, options: ParseOptions, files?: FileReaders, base?: string): ParsedFile | undefined {
  const given = { ...checkOptions(options), base };
  if (isBinary(input, options)) return files?.binary(input, given, options.maxBytes);
  const file = decode(input, options.encoding, options.maxBytes);
  const text = given.format === 'lines' ? file : unfence(file);
  const format = markedFormat(headOf(text), given.format);
  const mayBeOther = !given.format && format !== 'kvtml' && MARKUP_OR_ERROR.test(headOf(text));
  if (!format && !mayBeOther) return new ParsedFile(file, readText(text, given));
  if (mayBeOther) files?.refuse(headOf(text));
  return files && new ParsedFile(file, (format ? files[format] : readText)(text, given));
}
