// Chooses the reader for a file.
import { checkChoice } from '../../checks.js';
import type { Reading } from '../entries.js';
import { isAnki, readAnki } from './anki.js';
import { isLabelled, isSpaced, readInline } from './inline.js';
import { readJson } from './json.js';
import { readKvtml } from './kvtml.js';
import { isCounted, isHunspell, readCounts, readHunspell, readLines } from './lines.js';
import { outline, type Outline } from './outline.js';
import { refuseOtherFiles } from './refusals.js';
import { share } from './sample.js';
import { DELIMITERS, filled, likeliestSeparator, separator } from './separators.js';
import { findHeader, readTable } from './table.js';
import { belowTitle } from './titles.js';

export const FORMATS = ['lines', 'pairs', 'counts', 'hunspell', 'inline', 'table', 'columns', 'anki', 'json', 'kvtml'] as const;

export type ListFormat = (typeof FORMATS)[number];

/** `csv` and `tsv` are other names for `table`. */
export type FormatOption = ListFormat | 'csv' | 'tsv';

/** Not `[Animals]` or `[1] apple`, which start plain lists. */
const JSON_START = /^((\/\/|#).*[\r\n]+){0,5}(\{|\[\s*(["'{[]|$|(-?\d+|null|true|false)\s*,|\d*\]\s*$))/;
const EXCEL_SEPARATOR = /^"?sep=([^\r\n])"?(?=[\r\n])/i;
/** Quizlet can put all cards on one line: "term,definition;term,definition". */
const CARDS_ON_A_LINE = /^(?:[^;\t,\r\n]+(?:[\t,]| - )[^;\r\n]+;){2}[^\r\n]*\s*$/;

/** Reads a text in the given format, or in the one that its content suggests. */
export function read(file: string, option?: FormatOption): Reading<ListFormat> {
  // A list copied from a chat or a wiki comes in a code fence.
  const text = file.startsWith('```') ? file.replace(/^```.*|^```\s*$/gm, '') : file;
  checkChoice('format', option, [...FORMATS, 'csv', 'tsv']);
  const format = option === 'csv' || option === 'tsv' ? 'table' : option;
  const head = text.trimStart().slice(0, 2000);
  const is = (candidate: ListFormat, looksSo: boolean): boolean => (format ? format === candidate : looksSo);

  if (is('kvtml', head.startsWith('<') && head.includes('<kvtml'))) return readKvtml(text);
  refuseOtherFiles(head, !!format);
  if (is('json', JSON_START.test(head))) return readJson(text);

  const [sepLine, stated = option === 'tsv' ? '\t' : undefined] = EXCEL_SEPARATOR.exec(head) ?? [];
  const body = sepLine ? text.replace(sepLine, '') : text;
  const page = outline(
    (!format || format === 'table' || format === 'pairs') && CARDS_ON_A_LINE.test(head) ? body.replaceAll(';', '\n') : body,
  );
  if (is('anki', isAnki(head))) return readAnki(page);
  if (is('hunspell', isHunspell(page))) return readHunspell(page);
  return readOutline(page, format, stated);
}

function readOutline(page: Outline, format?: ListFormat, delimiter?: string): Reading<ListFormat> {
  const wantsTable = format === 'table' || format === 'columns';
  const headed = (wantsTable || !format) && findHeader(page, delimiter ? [delimiter] : undefined);
  if (headed) return readTable(page, headed.body, headed.separator, format);

  // The commonest file of all needs none of the weighing below.
  const isPlain =
    !format && !delimiter && page.body.length > 50 && share(page.body, ({ text }) => /[\s,;|:=–—→،、，]/.test(text)) < 0.1;
  if (isPlain)
    return readLines(
      page,
      belowTitle(page, () => false),
    );

  const allows = (mark: string): boolean =>
    !format || (format === 'pairs' ? !DELIMITERS.includes(mark) : DELIMITERS.includes(mark));
  const parting = delimiter
    ? separator(delimiter)
    : likeliestSeparator(
        page.body.map(({ text }) => text),
        allows,
      );
  const isRow = (text: string): boolean => !!parting && (filled(parting.split(text)).length > 1 || text.startsWith('|'));
  const body = belowTitle(page, isRow);
  const { lines } = body;

  if (wantsTable || format === 'pairs') return readTable(page, body, parting ?? separator(wantsTable ? ',' : '-'), format);
  if (format)
    return { counts: readCounts, inline: readInline, lines: readLines }[format as 'counts' | 'inline' | 'lines'](page, body);

  if (isLabelled(body)) return readInline(page, body);
  if (parting) {
    const [only] = lines;
    if (only && lines.length === 1 && isRow(only.text)) {
      const isPair = parting.isDelimiter
        ? parting.mark === '\t' && filled(parting.split(only.text)).length === 2
        : !isRow(parting.split(only.text)[1] ?? '');
      return isPair ? readTable(page, body, parting) : readInline(page, body);
    }
    // Commas, colons and brackets occur in names too, so more lines must have them.
    const rows = share(lines, ({ text }) => parting.split(text).length > 1 || isRow(text));
    const isTable = rows * lines.length > 1.5 && rows >= (',:(/ '.includes(parting.mark) ? 0.5 : 0.3);
    if (isTable) return readTable(page, body, parting);
  }
  if (isCounted(body)) return readCounts(page, body);
  return isSpaced(body) ? readInline(page, body) : readLines(page, body);
}
