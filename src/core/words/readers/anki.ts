// Anki's "Notes in Plain Text", which describes itself in lines such as "#separator:tab".
import { lineCounter, lineEntries } from '../text-entries.js';
import { delimiter, joinQuotedLines } from './csv.js';
import { ANKI_DIRECTIVE } from './file-kinds.js';
import { textOfHtml } from './html.js';
import { kindOf, type Kind } from './column-names.js';
import { cellsOf, type Row, type Table } from './rows.js';
import { headOf, sampleLines } from './sample.js';
import { warn } from './warnings.js';

/** Holds the gap's word, and perhaps "::" and a hint. */
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;
const MARKS = new Map(Object.entries({ comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }));
/** Anki's own columns. Its ids, note types and tags are left out without a warning. */
const OWN_COLUMNS: Readonly<Record<string, Kind>> = { deck: 'category', guid: 'serial', notetype: 'serial', tags: 'serial' };
const MAX_COLUMN = 100;

const wordOfGap = (_: string, content: string = ''): string => content.split('::')[0] ?? '';

/** The first gap is the word, and the sentence around it is the hint. */
function openCloze(cells: string[]): void {
  const index = cells.findIndex((cell) => cell.includes('{{c'));
  const sentence = cells[index] ?? '';
  const [gap] = sentence.matchAll(CLOZE);
  if (!gap) return;
  const hint = sentence.replaceAll(gap[0], '___').replace(CLOZE, wordOfGap).trim();
  cells[index] = wordOfGap(gap[0], gap[1]);
  if (hint !== '___') cells[index + 1] = `${hint} ${cells[index + 1] ?? ''}`;
}

export function readAnki(file: string): Table {
  const text = joinQuotedLines(file);
  const head = headOf(text);
  const setting = (name: string): string => new RegExp(`^#${name}:(.*)`, 'm').exec(head)?.[1] ?? '';
  const stated = setting('separator');
  const { split, isBroken } = delimiter(MARKS.get(stated.trim().toLowerCase()) ?? (stated.length === 1 ? stated : '\t'));
  const header = setting('columns') ? split(setting('columns')) : undefined;
  // "Front" and "Back" do not say which side is the word.
  const kinds = (header ?? [])
    .map(kindOf)
    .map((kind): Kind | undefined => (kind === 'answer' || kind === 'hint' ? undefined : kind));
  for (const [name, kind] of Object.entries(OWN_COLUMNS)) {
    const number = Number(setting(`${name} column`));
    if (number >= 1 && number <= MAX_COLUMN) kinds[number - 1] = kind;
  }
  const clean = setting('html').includes('true') ? textOfHtml : String;
  const read = (line: string): Row | undefined => {
    if (ANKI_DIRECTIVE.test(line)) return undefined;
    const cells = split(line).map((cell, index) => clean(kinds[index] === 'category' ? (cell.split('::').at(-1) ?? '') : cell));
    openCloze(cells);
    if (isBroken?.(line)) return { cells, warning: warn('open-quote', line, 'has a stray quote') };
    if (!line.includes('{{c2::')) return { cells };
    return { cells, warning: warn('line-split', line, 'is played by its first gap only', 'Give each gap a card.') };
  };
  const rows = sampleLines(text).flatMap((line) => read(line.text) ?? []);
  return {
    format: 'anki',
    rows: { ...lineEntries(text, read), lineOf: lineCounter(file) },
    sample: rows.map(cellsOf),
    header,
    kinds,
  };
}
