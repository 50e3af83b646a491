// What Word and Writer documents have in common: paragraphs and tables, one after another.
import type { Part, TablePart } from './types.js';

export interface Paragraph {
  readonly text: string;
  /** 0 for the document's title, 1 and up for headings. */
  readonly level?: number;
  readonly isItem?: boolean;
}

export type Block = Paragraph | TablePart;

const DEEPEST_HEADING = 6;

/** A cell's own lines. A table inside it is read as a table by itself. */
export const cellText = (blocks: readonly Block[]): string =>
  blocks.flatMap((block) => ('text' in block && block.text.trim() ? block.text : [])).join('\n');

/** `cells` holds the content of each cell. A lone box, or one row of lists, only lays out the page. */
export function tableBlocks(table: TablePart, cells: readonly Block[][]): Block[] {
  const [row = [], ...others] = table.rows;
  const isLayout = !others.length && (row.length < 2 || row.every((cell) => !cell || cell.includes('\n')));
  return isLayout ? cells.flat() : [table, ...cells.flat().filter((block) => 'rows' in block)];
}

/** Paragraphs become Markdown, and a table is named by the last heading since the table before. */
export function toParts(blocks: readonly Block[]): Part[] {
  const parts: Part[] = [];
  let lines: string[] = [];
  let hasProse = false;
  let name: string | undefined;

  function endProse(): void {
    if (hasProse) parts.push({ text: lines.join('\n') });
    lines = [];
    hasProse = false;
    name = undefined;
  }

  for (const block of blocks) {
    if ('rows' in block) {
      const table = name ? { name, ...block } : block;
      endProse();
      parts.push(table);
    } else if (!block.text.trim()) {
      lines.push('');
    } else if (block.level === undefined) {
      hasProse = true;
      lines.push(block.isItem ? `- ${block.text}` : block.text);
    } else {
      name = block.text.trim().replace(/\s+/g, ' ');
      lines.push(`${'#'.repeat(Math.min(block.level + 1, DEEPEST_HEADING))} ${name}`);
    }
  }
  endProse();
  return parts;
}
