// What the start of a file says about its kind, before any reader is at hand.
import type { ListFormat } from '../reading.js';
import { headOf } from './sample.js';

const MARKED_FORMATS = ['kvtml', 'anki', 'json'] as const;
export type MarkedFormat = (typeof MARKED_FORMATS)[number];

// eslint-disable-next-line no-control-regex -- binary files are known by their control characters
export const BINARY = /[\0-\x08\x0e-\x19]|^%PDF-|^\{\\rtf/;
/** How a web page, XML or a server's error message starts. */
export const MARKUP_OR_ERROR = /^([<{]|[45]\d\d\b)/;
export const ANKI_DIRECTIVE = /^#(separator|html|tags|columns|notetype|deck|\w+ column):/;
/** An object or an array, perhaps below comments. `[Animals]` and `[1] apple` start plain lists. */
const JSON_START = /^((\/\/|#).*[\r\n]+){0,5}(\{(?!\{)|\[\s*(["'{[]|$|(-?\d+|null|true|false)\s*,|\d*\]\s*$))/;

// eslint-disable-next-line no-control-regex -- a colour code starts with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** A list copied from a chat or a wiki comes in a code fence, and one from a terminal may have colour codes. */
export function unfence(file: string): string {
  const text = headOf(file).includes('\x1b') ? file.replace(COLOUR_CODE, '') : file;
  return text.startsWith('```') ? text.replace(/^```.*|^```\s*$/gm, '') : text;
}

export function markedFormat(head: string, stated?: ListFormat): MarkedFormat | undefined {
  if (stated) return MARKED_FORMATS.find((format) => format === stated);
  if (head.startsWith('<') && head.includes('<kvtml')) return 'kvtml';
  if (ANKI_DIRECTIVE.test(head)) return 'anki';
  return JSON_START.test(head) ? 'json' : undefined;
}
