// A card on several lines: each with a label, as in "Q: …" and then "A: …", or a bare word above its hint.
import { expandEntries } from '../entries.js';
import { declare, ONE_LINE } from './declare.js';
import { kindOf } from './naming.js';
import type { Page } from './page.js';
import { cellsOf, toRow, type Table } from './rows.js';
import { most, SAMPLE_ROWS } from './sample.js';
import { firstCards, stacker } from './stacked.js';

const LABELLED = /^[^\p{L}\d]{0,3}([^\s\d:.)*]{1,20}) ?\d*[:.)]\**\s*(.*)/u;
const SAME_LINE_ANSWER = /(?<=^Q.{2,500})\s(?=A(?:nswer)?:)/;
/** "Word: owl, Hint: it hoots". */
const SAME_LINE_LABEL = /(?:[,;]| [-–|])? (?=[^\s:]{2,20}: )/;

function fieldsOf(line: string): string[] {
  if (line.startsWith('Q') && SAME_LINE_ANSWER.test(line)) return line.split(SAME_LINE_ANSWER);
  const fields = line.split(SAME_LINE_LABEL);
  return fields.length > 1 && fields.every((field) => kindOf(labelOf(field))) ? fields : [line];
}

const labelOf = (line: string): string => LABELLED.exec(line)?.[1]?.toUpperCase() ?? '';
const labelsOf = (texts: readonly string[]): string[] => texts.flatMap(fieldsOf).map(labelOf);

/** A few labels that take turns, and that are known names or single letters. */
export function areCards({ texts }: Page): boolean {
  const labels = labelsOf(texts);
  if (!most(labels, Boolean)) return false;
  const names = new Set(labels.filter(Boolean));
  const isLabel = (name: string): boolean => name.length === 1 || !!kindOf(name);
  const repeat = labels.filter(Boolean).length > names.size || labels.join() === 'Q,A';
  return names.size > 1 && repeat && [...names].every(isLabel);
}

export function readCards({ outline, texts, start }: Page): Table {
  const header = [...new Set(labelsOf(texts).filter(Boolean))];
  let cells: string[] = [];
  let column = 0;
  const rows = expandEntries([outline.rows(start, (line) => line)], (row) =>
    fieldsOf(cellsOf(row)[0] ?? '').flatMap((field) => {
      const labelled = header.indexOf(labelOf(field));
      const opensCard = !cells.length || labelled === 0 || !!cells[labelled];
      if (opensCard) cells = header.map(() => '');
      // A line with no label goes on from the one above.
      if (labelled >= 0) column = labelled;
      cells[column] = `${cells[column]} ${labelled < 0 ? field : LABELLED.exec(field)?.[2]}`;
      return opensCard ? { cells, category: toRow(row).category } : [];
    }),
  );
  const sample = Array.from({ length: Math.min(rows.span, SAMPLE_ROWS) }, (_, place) => rows.at(place)?.cells ?? []);
  return { format: 'pairs', rows, sample, header };
}

export function readStacked(page: Page): Table {
  const stack = stacker();
  const rows = expandEntries([page.outline.rows(page.start, (line) => line)], (row) =>
    stack(cellsOf(row)[0] ?? '').map((cells) => ({ cells, category: toRow(row).category })),
  );
  const sample = firstCards(page);
  const [, below = ''] = sample.find((card) => card.length > 1) ?? [];
  const advice = `${ONE_LINE} To play every line, use format="lines".`;
  return { format: 'pairs', rows, sample, warnings: [declare('line-kept', below, 'was joined to the line above it', advice)] };
}
