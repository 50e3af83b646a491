// What Quizlet, spreadsheets, worksheets and programs do to a list as they export it, undone.
import { HEAD_LENGTH, headOf, most } from './sample.js';
import { hasClearMark } from './separators.js';

/** A term, a mark and its definition; then a semicolon, and another term with the same mark. */
const CARDS_ON_A_LINE = /^[^;\t,\r\n]+([\t,]| - |[:=](?! ))[^\r\n]+;[^;\t,\r\n]+\1[^\r\n]*\s*$/;
/** A quoted or a bare cell, with only empty ones after it. */
const LONE_CELL = /^(?:"([^"\r\n]*(?:""[^"\r\n]*){0,99})"|([^"\r\n,;\t]+))(?:[,;\t][,;\t"]*)?$/gm;
const SECOND_CELL = /^("[^"]*(?:""[^"]*)*"|[^",;\t]*)[,;\t](?:[,;\t]|"")*"?[^",;\t]/;
const GAP_BEFORE_NUMBER = /[\t ](?=\d{1,3}[.)] ?[^\d\s])/g;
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

/** One column, saved as CSV. Blanks stand in for its quotes and empty cells, so that offsets stay. */
function bareLoneCells(text: string): string {
  const head = headOf(text);
  const lines = head
    .trim()
    .split(/[\r\n]+/)
    .slice(0, head.length < HEAD_LENGTH ? undefined : -1);
  if (!most(lines, (line) => /[",;]$/.test(line)) || lines.some((line) => SECOND_CELL.test(line))) return text;
  return text.replace(LONE_CELL, (line, quoted: string = '', bare?: string) => {
    // Quotes say that a comma belongs to the entry.
    const staysQuoted = /[,;\t]/.test(quoted) && !hasClearMark(quoted);
    return (bare ?? (staysQuoted ? `"${quoted}"` : quoted.replaceAll('""', '"'))).padEnd(line.length);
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

/** `const words = ['owl', 'fox'];` as a program holds it. The quotes and commas are read as those of any list. */
function bareArray(text: string): string {
  if (!ASSIGNED_ARRAY.test(headOf(text))) return text;
  const end = text.lastIndexOf(']');
  const items = text.slice(text.indexOf('[', text.indexOf('=')) + 1, end);
  const linesAbove = text.slice(0, end - items.length).replace(/[^\r\n]/g, '');
  return /^[\s;]*$/.test(text.slice(end + 1)) && !items.includes('[') ? linesAbove + items : text;
}

const MENDS = [bareArray, breakColumns, breakCards, bareLoneCells];

export const mendExport = (file: string): string => MENDS.reduce((text, mend) => mend(text), file);
