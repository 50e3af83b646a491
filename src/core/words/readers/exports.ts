// What Quizlet, spreadsheets, worksheets and programs do to a list as they export it, undone.
import { headOf, most } from './sample.js';
import { hasClearMark, vote } from './separators.js';

/** A term, a mark and its definition; then a semicolon, and another term with the same mark. */
const CARDS_ON_A_LINE = /^[^;\t,\r\n]+([\t,]| - |[:=](?! ))[^\r\n]+;[^;\t,\r\n]+\1[^\r\n]*\s*$/;
/** A quoted or a bare cell, with only empty ones after it. */
const LONE_CELL = /^(?:"([^"\r\n]*)"|([^"\r\n,;\t]+))(?:[,;\t][,;\t"]*)?$/gm;
const MAX_HEAD_LINES = 40;
const SECOND_CELL = /^("[^"]*"|[^",;\t]*)[,;\t]+"?[^",;\t]/;
const GAP_BEFORE_NUMBER = /(?:\t| {2})(?=\d{1,3}[.)] ?[^\d\s])/g;
const WIDE_GAP = /(?<=\S) {2,}(?=\S)/g;
const NUMBERED_LINE = /^ {0,9}\d{1,3}(?=[.)])/gm;
const ASSIGNED_ARRAY = /^[\w$ ]+(?::[\w[\] ]+)?= ?\[\s*["']/;

/** Quizlet can put all cards on one line: "term,definition;term,definition". */
function breakCards(text: string): string {
  const mark = CARDS_ON_A_LINE.exec(headOf(text))?.[1];
  if (!mark) return text;
  const term = `[^;\t,]{1,60}${mark}`;
  // A semicolon with a space after it is prose, unless all have one.
  const nextCard = new RegExp(`;(?! )${term}`).test(text) ? `(?! )${term}` : term;
  return text.replace(new RegExp(`;(?=${nextCard}|\\s*$)`, 'g'), '\n');
}

/** One column of "word - hint", saved as CSV. Blanks stand in for its quotes and empty cells, so that offsets stay. */
function bareLoneCells(text: string): string {
  const lines = headOf(text).split(/[\r\n]+/, MAX_HEAD_LINES);
  const whole = lines.slice(0, -1);
  const padded = whole.filter((line) => /[",;]$/.test(line));
  const isOneColumn = padded.length > whole.length / 2 && !whole.some((line) => SECOND_CELL.test(line));
  if (!isOneColumn || !padded.some(hasClearMark)) return text;
  return text.replace(LONE_CELL, (line, quoted: string = '', bare?: string) => {
    const cell = bare ?? (hasClearMark(quoted) ? quoted : `"${quoted}"`);
    return cell.padEnd(line.length);
  });
}

/** "1. owl    4. hen": a numbered list in columns. Numbers that start hints repeat, or skip as dates do. */
function breakColumns(text: string): string {
  const head = headOf(text);
  const lineCount = head.match(NUMBERED_LINE)?.length ?? 0;
  const numbers = head.replace(GAP_BEFORE_NUMBER, '\n').match(NUMBERED_LINE)?.map(Number) ?? [];
  const distinct = new Set(numbers);
  const isOneCount =
    distinct.size === numbers.length && numbers.every((each) => distinct.has(each - 1) || distinct.has(each + 1));
  return lineCount && numbers.length > lineCount && isOneCount ? text.replace(GAP_BEFORE_NUMBER, '\n') : text;
}

/** Three or more columns that are lined up with spaces, as text copied from a PDF is. */
function tabulate(text: string): string {
  const lines = headOf(text)
    .trim()
    .split(/[\r\n]+/, MAX_HEAD_LINES);
  const isLinedUp = most(lines, (line) => line.split(WIDE_GAP).length > 2 && vote(line) === ' ');
  return isLinedUp ? text.replace(WIDE_GAP, '\t') : text;
}

/** `const words = ['owl', 'fox'];` as a program holds it. The quotes and commas are read as those of any list. */
function bareArray(text: string): string {
  if (!ASSIGNED_ARRAY.test(headOf(text))) return text;
  const end = text.lastIndexOf(']');
  const items = text.slice(text.indexOf('[', text.indexOf('=')) + 1, end);
  const linesAbove = text.slice(0, end - items.length).replace(/[^\r\n]/g, '');
  return /^[\s;]*$/.test(text.slice(end + 1)) && !items.includes('[') ? linesAbove + items : text;
}

const MENDS = [bareArray, breakColumns, tabulate, breakCards, bareLoneCells];

export const mendExport = (file: string): string => MENDS.reduce((text, mend) => mend(text), file);
