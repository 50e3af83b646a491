// OpenDocument: a spreadsheet (.ods) and a text (.odt) write their tables and paragraphs alike.
import type { Archive } from './archive.js';
import { cellText, tableBlocks, toParts, type Block } from './blocks.js';
import { Grid } from './grid.js';
import { toWorkbook, type Sheet } from './hidden.js';
import { refusal } from './refusals.js';
import type { Document } from './types.js';
import { attribute, childrenOf, countOf, findAll, nameOf, parseXml, select, type XmlNode } from './xml.js';

/** Comments, footnotes, deleted text, pronunciation guides, list numbers, and what describes a picture. */
const UNSEEN = /^(annotation|note|tracked-changes|table-of-content|ruby-text|number|image|desc)$/;
const MAX_SPACES = 8;

const isParagraph = (node: XmlNode): boolean => /^[ph]$/.test(nameOf(node));

function pieceOf(node: XmlNode | string): string {
  if (typeof node === 'string') return node.replace(/[ \t\r\n]+/g, ' ');
  const name = nameOf(node);
  if (name === 's') return ' '.repeat(Math.min(countOf(node, 'c'), MAX_SPACES));
  if (name === 'tab') return '\t';
  if (name === 'line-break') return '\n';
  // Drawings are anchored in a line, but their paragraphs are read by themselves.
  return UNSEEN.test(name) || isParagraph(node) || attribute(node, 'anchor-type') ? '' : lineOf(node);
}

const lineOf = (node: XmlNode): string => node.children.map(pieceOf).join('');

export function readOdf(archive: Archive): Document {
  if (archive.find('META-INF/manifest.xml')?.includes('encryption-data')) throw refusal('locked', 'OpenDocument');
  const content = parseXml(archive.xml('content.xml'));
  const [workbook] = select(content, 'body', 'spreadsheet');
  const styles = new Map(select(content, 'automatic-styles', 'style').map((style) => [attribute(style, 'name'), style]));
  const styleOf = (node: XmlNode): XmlNode | undefined => styles.get(attribute(node, 'style-name'));

  function readGrid(table: XmlNode, contentOf: (cell: XmlNode) => Block[]): Grid {
    const grid = new Grid(archive.budget);
    let top = 0;
    for (const node of findAll(table, /^table-row$/)) {
      const bottom = top + countOf(node, 'number-rows-repeated');
      if (workbook && /collapse|filter/.test(attribute(node, 'visibility') ?? '')) grid.hide(top, bottom);
      let left = 0;
      for (const cell of childrenOf(node)) {
        const right = left + countOf(cell, 'number-columns-repeated');
        const isShown = nameOf(cell) === 'table-cell' && cell.attributes['calcext:value-type'] !== 'error';
        const text = isShown && cellText(contentOf(cell));
        for (let row = top; text && row < bottom; row++) {
          for (let column = left; column < right; column++) grid.put(row, column, text);
        }
        const height = countOf(cell, 'number-rows-spanned');
        if (height > 1 && countOf(cell, 'number-columns-spanned') === 1) grid.mergeDown(top, left, height);
        left = right;
      }
      top = bottom;
    }
    return grid;
  }

  function readTable(table: XmlNode): Block[] {
    const cells: Block[][] = [];
    const grid = readGrid(table, (cell) => {
      const blocks = blocksIn(cell);
      cells.push(blocks);
      return blocks;
    });
    return tableBlocks({ rows: grid.toRows() }, cells);
  }

  function levelOf(paragraph: XmlNode): number | undefined {
    if (nameOf(paragraph) === 'h') return countOf(paragraph, 'outline-level');
    const style = attribute(styleOf(paragraph), 'parent-style-name') ?? attribute(paragraph, 'style-name');
    return style === 'Title' || style === 'Subtitle' ? 0 : undefined;
  }

  function blocksIn(parent: XmlNode): Block[] {
    const blocks = childrenOf(parent).flatMap((node): Block[] => {
      const name = nameOf(node);
      if (UNSEEN.test(name)) return [];
      if (name === 'table') return readTable(node);
      if (!isParagraph(node)) return blocksIn(node);
      return [{ text: lineOf(node), level: levelOf(node), isItem: nameOf(parent) === 'list-item' }, ...blocksIn(node)];
    });
    archive.budget.fill(blocks.length);
    return blocks;
  }

  function readSheet(sheet: XmlNode): Sheet {
    const name = attribute(sheet, 'name') ?? '';
    if (attribute(select(styleOf(sheet), 'table-properties')[0], 'display') === 'false') {
      return { name, hidesText: findAll(sheet, /^p$/).some((line) => lineOf(line).trim()) };
    }
    return { name, grid: readGrid(sheet, (cell) => select(cell, 'p').map((line) => ({ text: lineOf(line) }))) };
  }

  if (workbook) return toWorkbook(select(workbook, 'table').map(readSheet));
  return { parts: toParts(select(content, 'body', 'text').flatMap(blocksIn)) };
}
