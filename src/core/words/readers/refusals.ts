import { HangmanError } from '../../errors.js';

const AS_TEXT = 'Save it as plain text (.txt) or CSV.';

const HTML = /^<[^]*?(html|<head|<body|<div|<p>|<table|<ul|<script)|^<(h\d|title|pre|center|meta|p)\b[^<>]*>/i;
const XML = /^<[?a-z][^]*>\s*<|^<([a-z]{2,})\b[^]*<\/\1>\s*$/i;
/** All that a server says when it has no such file, as text or as JSON. */
const SERVER_ERROR =
  /^[45]\d\d:? (Not Found|Forbidden|Unauthorized|Bad \w+)\s*$|^\{(?=[^{[]*"(error|status|code)")\s*"(message|error|status|code)":[^{[]*\b[45]\d\d\b[^{[]*$/i;

export function unreadable(what: string, subject: string, advice: string, cause?: unknown): HangmanError {
  return new HangmanError('unreadable-list', `This file is ${what}, not a word list. ${advice}`, { subject, cause });
}

/** Throws if a text's start shows that it is no list. */
export function refuseOtherFiles(head: string): void {
  const isMarkup = head.startsWith('<');
  if (isMarkup && HTML.test(head)) {
    throw unreadable('a web page (HTML)', 'HTML', `Check the address: it must lead to the list itself. Or: ${AS_TEXT}`);
  }
  if (SERVER_ERROR.test(head)) throw unreadable("a server's error message", 'HTTP', 'Check the address.');
  if (isMarkup && XML.test(head)) throw unreadable('XML other than KVTML', 'XML', AS_TEXT);
}
