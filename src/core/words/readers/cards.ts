// A card on several lines: each with a label, as in "Q: …" and then "A: …", or in an order that `format` states.
import { expandEntries, type Entries } from '../entries.js';
import { lineEntries } from '../text-entries.js';
import { BULLET, NUMBER } from './bullets.js';
import { HASHED, startsBlock } from './headings.js';
import { kindOf } from './column-names.js';
import { readRows, type Page } from './page.js';
import { cellsOf, toRow, type Row, type Table } from './rows.js';
import { hasLetter, most, SAMPLE_ROWS, sampleLines, share } from './sample.js';

const LABELLED = /^[^\p{L}\d]{0,4}([^\s\d:.)*]{1,20}) ?\d*(?::|(?<=\b[QA]\d*)[.)])\**\s*(.*)/u;
/** The gap in "Q: … A: …", or in "Word: owl, Hint: it hoots". */
const BEFORE_LABEL = /(?:[,;]| [-–|])? (?=[^\s:]{1,20}: )/;
const ANY_LABEL = /^\s*[^\s:]{2,20}: /;

/** A label is a known name for a column. */
function labelOf(line: string): string {
  const label = LABELLED.exec(line)?.[1]?.toUpperCase() ?? '';
  return label && kindOf(label) ? label : '';
}

function fieldsOf(line: string): string[] {
  const fields = line.split(BEFORE_LABEL);
  return fields.length > 1 && fields.every(labelOf) ? fields : [line];
}

/** Labels that repeat: one on most lines, or "Hint:" below each bare word. */
export function hasLabels({ texts }: Page): boolean {
  if (share(texts, (text) => /[:.)]/.test(text)) < 0.3) return false;
  const labels = texts.flatMap(fieldsOf).map(labelOf);
  const names = new Set(labels.filter(Boolean));
  const repeat = labels.filter(Boolean).length >= 2 * names.size || labels.join() === 'Q,A';
  if (!labels[0])
    return (
      repeat && [...names].some((name) => kindOf(name) === 'hint') && labels.every((label, index) => label || labels[index + 1])
    );
  return repeat && names.size > 1 && most(labels, Boolean);
}

function toTable(format: Table['format'], rows: Entries<Row>): Table {
  const sample = Array.from({ length: Math.min(rows.span, SAMPLE_ROWS) }, (_, place) => rows.at(place)?.cells ?? []);
  return { format, rows, sample };
}

export function readLabelled(page: Page): Table {
  const labels = page.texts.flatMap(fieldsOf).map(labelOf);
  const hasBareWords = !labels[0];
  const header = [...new Set(labels.map((label) => label || (hasBareWords ? 'WORD' : (labels[0] ?? ''))))];
  const lines = readRows(page, 'pairs', (line) => (hasLetter(line) ? line : undefined));
  let cells: string[] = [];
  let column = 0;
  const rows = expandEntries([lines.rows], (row) =>
    fieldsOf(cellsOf(row)[0] ?? '').flatMap((field) => {
      const labelled = header.indexOf(labelOf(field));
      // A line with no label is the next word where words have none, and otherwise goes on from the line above.
      const next = labelled < 0 && hasBareWords ? 0 : labelled;
      const opensCard = !cells.length || next === 0 || !!cells[next];
      if (opensCard) cells = header.map(() => '');
      if (next >= 0) column = next;
      cells[column] = `${cells[column]} ${labelled < 0 ? field : LABELLED.exec(field)?.[2]}`;
      return opensCard ? { cells, category: toRow(row).category } : [];
    }),
  );
  return { ...lines, ...toTable('pairs', rows), header };
}

export function readAlternating(page: Page): Table {
  const lines = readRows(page, 'alternating', (line) => (line.trim() ? line : undefined));
  let cells: string[] = [];
  const rows = expandEntries([lines.rows], (row) => {
    if (cells.length !== 1) cells = [];
    cells.push(cellsOf(row)[0] ?? '');
    return cells.length === 1 ? [{ cells, category: toRow(row).category }] : [];
  });
  return { ...lines, ...toTable('alternating', rows) };
}

/** A block opens with a heading, a line that is not indented, a bullet, or after an empty line: whichever the file has. */
export function readBlocks({ outline: { text: file, lineOf }, given: { firstLine = 1 } }: Page): Table {
  const isBulleted = (line: string): boolean => BULLET.test(line) || NUMBER.test(line);
  const openers: ((line: string, place: number) => boolean)[] = [
    (line): boolean => HASHED.test(line),
    (line): boolean => /^\S/.test(line),
    (line): boolean => /^\d/.test(line) && isBulleted(line),
    (_, place): boolean => startsBlock(file, place),
  ];
  const sample = sampleLines(file).filter(({ place }) => lineOf(place) >= firstLine);
  const counts = openers.map((opens) => sample.filter(({ text, place }) => opens(text, place)).length);
  const opens =
    openers.find((_, index) => (counts[index] ?? 0) > 1 && (counts[index] ?? 0) * 2 <= sample.length + 1) ?? openers[3];
  let cells: string[] = [];
  const lines = lineEntries(file, (line, place) => (hasLetter(line) && lineOf(place) >= firstLine ? { line, place } : undefined));
  const rows = expandEntries([lines], ({ line, place }) => {
    const text = line
      .replace(/^\s*#+/, '')
      .replace(BULLET, '')
      .replace(NUMBER, '');
    if (!cells.length || opens?.(line, place)) return [{ cells: (cells = [text]) }];
    cells.push(text.replace(ANY_LABEL, ''));
    return [];
  });
  return toTable('blocks', rows);
}
