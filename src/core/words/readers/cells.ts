// The rows of a table, mended where they were typed by hand or set side by side.
import { expandEntries } from '../entries.js';
import { splitLine } from './lines.js';
import { kindOf } from './column-names.js';
import { fold } from './naming.js';
import { readRows, type Page } from './page.js';
import { toRow, type Cells, type Row, type Table } from './rows.js';
import { columnOf, commonest, filled, most, widthOf } from './sample.js';
import type { Separator } from './separators.js';
import { warn } from './warnings.js';

const MARKDOWN_RULE = /^[\s|:]*-[-\s|:]*$/;

/** A typed hint often holds the delimiter, with a space after it and no quotes. Gives the row at `width` cells, if it can. */
function rejoin(row: Cells, mark: string, width: number): Cells {
  const cells: string[] = [];
  let spare = row.length - width;
  for (const cell of row) {
    if (cells.length > 1 && cell.startsWith(' ') && spare-- > 0) cells.push(`${cells.pop()}${mark}${cell}`);
    else cells.push(cell);
  }
  return cells;
}

export function readCells(page: Page, { mark, split, isBroken }: Separator): Table {
  const { header, texts } = page;
  const rows = texts.map((text) => split(text));
  const isSpaced = most(rows, (row) => row[1]?.startsWith(' '));
  const widths = rows.map((row) => (isSpaced ? row : rejoin(row, mark, 0)).length).sort((one, other) => one - other);
  const width = header?.length ?? Math.max(2, commonest(widths) ?? 0);
  return readRows(page, 'table', (line): Row | string | undefined => {
    const cells = split(line);
    const [word = ''] = cells;
    const isRepeatedHeader = word === header?.[0] && cells.join() === header.join();
    if (!line.trim() || isRepeatedHeader || (mark === '|' && MARKDOWN_RULE.test(line))) return undefined;
    if (isBroken?.(line)) return { cells: rejoin(cells, mark, width), warning: warn('open-quote', line, 'has a stray quote') };
    if (mark === '|' && header && !line.includes(mark))
      return { cells: [], warning: warn('line-dropped', line, 'is outside the table', 'To play it, give it a row.') };
    if (cells.length === 1 && width > 1) return splitLine(word);
    if (cells.length <= width || mark === '\t' || mark === '|') return { cells };
    const joined = rejoin(cells, mark, width);
    if (width !== 2 || !filled(joined.slice(width)).length) return { cells: joined };
    const warning = warn(
      'line-split',
      line,
      'has extra cells, which were joined to the second',
      'To play each, set format="inline".',
    );
    return { cells: [word, filled(joined.slice(1)).join(mark)], warning };
  });
}

/** The width of blocks that stand side by side: the header repeats, or an empty column parts two of equal width. */
function blockWidth({ header, sample }: Table): number | undefined {
  const names = header?.map((name) => (kindOf(name) === 'word' ? name.replace(/\d/g, '') : name)).map(fold) ?? [];
  const first = names.findIndex(Boolean);
  const period = names.indexOf(names[first] ?? '', first + 1) - first;
  const isRepeated = (name: string, index: number): boolean =>
    index < period || !name || name.replace(/\d/g, '') === names[index - period]?.replace(/\d/g, '');
  if (header) return period > 0 && names.every(isRepeated) ? period : undefined;
  const shape = Array.from({ length: widthOf(sample) }, (_, index) => (columnOf(sample, index).length ? 'x' : ' ')).join('');
  return /^(xx+ )\1*(?=x)/
    .exec(shape)
    ?.slice(1)
    .find((block) => `${shape.trimEnd()} `.replaceAll(block, '') === '')?.length;
}

export function stackBlocks(table: Table): Table {
  const width = blockWidth(table);
  if (!width) return table;
  const blocksOf = (cells: Cells): Cells[] =>
    Array.from({ length: Math.ceil(cells.length / width) }, (_, block) => cells.slice(block * width, (block + 1) * width));
  const rows = expandEntries([table.rows], (row) => blocksOf(toRow(row).cells).map((cells) => ({ ...toRow(row), cells })));
  return {
    ...table,
    rows,
    sample: table.sample.flatMap(blocksOf).filter((cells) => filled(cells).length),
    header: table.header?.slice(0, width),
  };
}
