import { HangmanError } from '../../errors.js';

const AS_TEXT = 'Save it as plain text (.txt) or CSV.';

/** The start of a file, what it is, its short name, and how to get a list out of it. */
type Kind = readonly [RegExp, string, string, string];

/* eslint-disable no-control-regex -- binary files are known by their control characters */
const BINARY: readonly Kind[] = [
  [/^PK\x03\x04|^.{1,2}\x11.{1,3}\x1a/, 'a workbook, document or zip archive', 'Excel, Word, ZIP', AS_TEXT],
  [/^%PDF-/, 'a PDF', 'PDF', 'Copy its words into a plain text file.'],
  [/^\{\\rtf/, 'rich text (RTF)', 'RTF', AS_TEXT],
  [
    /[\0-\x08\x0e-\x19]/,
    'binary, or UTF-16 with no byte order mark',
    'BIN, UTF-16',
    'Save it as UTF-8 text, or name its encoding.',
  ],
];
/* eslint-enable no-control-regex */

const MARKUP: readonly Kind[] = [
  [
    /^<[^]*?(html|<head|<body|<div|<p>|<table|<ul|<script)/i,
    'a web page (HTML)',
    'HTML',
    `Check the address: it must lead to the list itself. Or: ${AS_TEXT}`,
  ],
  [/^<[?a-z][^]*>\s*</i, 'XML other than KVTML', 'XML', AS_TEXT],
];

export function unreadable(what: string, subject: string, advice: string, cause?: unknown): HangmanError {
  return new HangmanError('unreadable-list', `This file is ${what}, not a word list. ${advice}`, { subject, cause });
}

/** Throws if a file's start shows that it is no list. A stated format lets markup through. */
export function refuseOtherFiles(head: string, hasFormat: boolean): void {
  for (const [pattern, ...description] of hasFormat ? BINARY : [...BINARY, ...MARKUP]) {
    if (pattern.test(head)) throw unreadable(...description);
  }
}
