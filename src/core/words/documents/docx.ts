import type { Archive } from './archive.js';
import { cellText, tableBlocks, toParts, type Block } from './blocks.js';
import { Grid } from './grid.js';
import { isOn, isUnseen, runText } from './runs.js';
import type { Part } from './types.js';
import { attribute, childrenOf, countOf, eachElement, findAll, nameOf, select, type XmlNode } from './xml.js';

interface Style {
  readonly level?: number;
  readonly isItem?: boolean;
  /** A line of a table of contents, which only repeats a heading. */
  readonly isContents?: boolean;
}

const valueAt = (node: XmlNode, ...path: string[]): string | undefined => attribute(select(node, ...path)[0], 'val');

/** What a style or a paragraph says about itself, over what it inherits. */
function styleOf(node: XmlNode, base: Style = {}): Style {
  // A style's id is in the language of its author's Word; its name is always English.
  const name = valueAt(node, 'name') ?? '';
  const outline = valueAt(node, 'pPr', 'outlineLvl');
  const list = valueAt(node, 'pPr', 'numPr', 'numId');
  let { level } = base;
  // Level 9 is body text.
  if (outline) level = /^[0-8]$/.test(outline) ? Number(outline) + 1 : undefined;
  if (/^((sub)?title|heading \d|toc heading)$/i.test(name)) level = Number(/\d/.exec(name) ?? 0);
  return { level, isItem: list ? list !== '0' : base.isItem, isContents: base.isContents ?? (/^toc /i.test(name) || undefined) };
}

export function readDocx(archive: Archive, path: string, document: XmlNode): Part[] {
  const styles = new Map<unknown, Style>();
  for (const style of eachElement(archive.linked(archive.links(path), 'styles'), 'styles', 'style')) {
    styles.set(attribute(style, 'styleId') ?? '', styleOf(style, styles.get(valueAt(style, 'basedOn'))));
  }

  function readTable(table: XmlNode): Block[] {
    const grid = new Grid(archive.budget);
    const cells: Block[][] = [];
    const rows = findAll(table, /^tr$/);
    for (const [row, node] of rows.entries()) {
      let column = Number(valueAt(node, 'trPr', 'gridBefore')) || 0;
      for (const cell of findAll(node, /^tc$/)) {
        const blocks = blocksIn(cell);
        const [merge] = select(cell, 'tcPr', 'vMerge');
        const width = countOf(select(cell, 'tcPr', 'gridSpan')[0], 'val');
        if (merge && attribute(merge, 'val') !== 'restart' && width === 1) grid.mergeDown(row - 1, column, 2);
        grid.put(row, column, cellText(blocks));
        cells.push(blocks);
        column += width;
      }
    }
    const hasHeader = isOn(select(rows[0], 'trPr', 'tblHeader')) && !isOn(select(rows[1], 'trPr', 'tblHeader'));
    return tableBlocks({ rows: grid.toRows(), ...(hasHeader && { header: true }) }, cells);
  }

  function blocksIn(parent: XmlNode): Block[] {
    const blocks = childrenOf(parent).flatMap((node): Block[] => {
      const name = nameOf(node);
      if (isUnseen(node)) return [];
      if (name === 'tbl') return readTable(node);
      if (name !== 'p') return blocksIn(node);
      const style = styleOf(node, styles.get(valueAt(node, 'pPr', 'pStyle')));
      return style.isContents ? [] : [{ ...style, text: runText(node) }, ...blocksIn(node)];
    });
    archive.budget.fill(blocks.length);
    return blocks;
  }

  return toParts(blocksIn(document));
}
