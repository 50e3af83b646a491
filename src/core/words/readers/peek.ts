// What the start of a file gives away, before any reader is at hand.
import { decode, toBytes, type ListInput } from '../decode.js';
import type { FormatOption } from '../reading.js';
import type { ParseOptions } from '../word-pool.js';
import { HEAD_LENGTH, headOf } from './sample.js';

const MARKED_FORMATS = ['kvtml', 'anki', 'json'] as const;
export type MarkedFormat = (typeof MARKED_FORMATS)[number];

// eslint-disable-next-line no-control-regex -- binary files are known by their control characters
export const BINARY = /[\0-\x08\x0e-\x19]|^%PDF-|^\{\\rtf/;
export const ANKI_DIRECTIVE = /^#(separator|html|tags|columns|notetype|deck|\w+ column):/;
const LEADING_COMMENTS = /^((\/\/|#).*[\r\n]+){1,5}/;
const JSON_OBJECT = /^\{(?!\{)/;
/** Not `[Animals]` or `[1] apple`, which start plain lists. */
const JSON_ARRAY = /^\[\s*(["'{[]|$|(-?\d+|null|true|false)\s*,|\d*\]\s*$)/;
/** Enough for a text's head in any encoding. */
const PEEK_BYTES = 8 * HEAD_LENGTH;

/** A list copied from a chat or a wiki comes in a code fence. */
export const unfence = (text: string): string => (text.startsWith('```') ? text.replace(/^```.*|^```\s*$/gm, '') : text);

export function markedFormat(head: string, stated?: FormatOption): MarkedFormat | undefined {
  if (stated) return MARKED_FORMATS.find((format) => format === stated);
  if (head.startsWith('<') && head.includes('<kvtml')) return 'kvtml';
  if (ANKI_DIRECTIVE.test(head)) return 'anki';
  const code = head.replace(LEADING_COMMENTS, '');
  return JSON_OBJECT.test(code) || JSON_ARRAY.test(code) ? 'json' : undefined;
}

/** Whether `readFile` may need its openers for this file. Only the start is looked at. */
export function needsOpeners(input: ListInput, { format, encoding }: ParseOptions = {}): boolean {
  const source = typeof input === 'string' ? input : toBytes(input, Infinity);
  const head = headOf(unfence(decode(source.slice(0, PEEK_BYTES), encoding)));
  const isMostlyBlank = head.length < HEAD_LENGTH && source.length > PEEK_BYTES;
  return isMostlyBlank || BINARY.test(head) || !!markedFormat(head, format);
}
