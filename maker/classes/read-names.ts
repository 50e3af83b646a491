// From a pasted class list to its names. The form shows them before they are saved.
import { nameKey } from 'hangman-elements';
import { tidyName } from './pupils.js';

const NUMBERING = /^\s*(?:[-–—*•·◦▪]|[(#]?\p{Nd}+[.):．]?(?!\p{Nd}))[\s-]*/u;
const COMMA = /[,;،、，；]/;
const FIRST_NAME_HEADING = /^(?:first|given|fore) ?names?$/i;
const HEADING = /^(?:(?:last |full |sur|pupil |student )?names?|pupils?|students?)$/i;

/** Numbers and mail addresses, which a register has beside its names, are left out. */
function namesAmong(cells: readonly string[]): string[] {
  const tidy = (cell: string): string => tidyName(cell.replace(NUMBERING, '').replace(/["“”]/g, ''));
  return cells.map(tidy).filter((cell) => /\p{L}/u.test(cell) && !cell.includes('@'));
}

/** "Ana, Ben and Cy." */
function namesInSentence(line: string, locale: string): string[] {
  if (!COMMA.test(line)) return namesAmong(line.split(/\t|\s(?=\d+[.)]\s)/));
  const and = new Intl.ListFormat(locale).formatToParts(['a', 'b'])[1]?.value ?? '';
  const parts = line.replace(/(?<=\p{L}{2})\.\s*$/u, '').split(COMMA);
  const last = parts.pop() ?? '';
  // Without spaces around it, the word for "and" could be a part of a name.
  return namesAmong([...parts, ...(/^ .+ $/.test(and) ? last.replace(and, ' & ') : last).split(/ (?:and|&) /)]);
}

function namesInLines(lines: readonly string[], locale: string): string[] {
  if (lines.length === 1) return lines.flatMap((line) => namesInSentence(line, locale));
  const rows = lines.map((line) => line.split(line.includes('\t') ? '\t' : COMMA).map((cell) => cell.trim()));
  const column = rows[0]?.findIndex((cell) => FIRST_NAME_HEADING.test(cell)) ?? -1;
  if (column >= 0) return namesAmong(rows.slice(1).map((row) => row[column] ?? ''));
  const body = rows[0]?.some((cell) => HEADING.test(cell)) ? lines.slice(1) : lines;
  const isSurnameFirst = body.every((line) => namesAmong(line.split(COMMA)).length === 2 && !/[,;]\s*$/.test(line));
  return body.flatMap((line) => {
    if (isSurnameFirst) return namesAmong(line.split(COMMA)).reverse().join(' ');
    return line.includes('\t') ? namesAmong(line.split('\t')).join(' ') || [] : namesInSentence(line, locale);
  });
}

/** A name that comes again is another pupil, and gets a number: Ana, Ana 2. */
export function readNames(text: string, locale: string): string[] {
  const lines = text.split(/[\n\r\u2028]/).filter((line) => /\p{L}/u.test(line));
  const names = namesInLines(lines, locale);
  const written = new Set(names.map(nameKey));
  const given = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let number = 2; given.has(nameKey(unique)) || (unique !== name && written.has(nameKey(unique))); number++) {
      unique = `${name} ${number}`;
    }
    given.add(nameKey(unique));
    return unique;
  });
}
