import type { Archive } from './archive.js';
import { Grid } from './grid.js';
import { numberFormats, showNumber } from './numbers.js';
import { runText } from './runs.js';
import type { Part } from './types.js';
import { attribute, eachElement, nameOf, ownText, select, type XmlNode } from './xml.js';

const LETTERS = 26;
const BEFORE_A = 64;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_ZERO_OF_OLD_MACS = Date.UTC(1904, 0, 1);

/** Excel writes a control character as `_x000D_`. */
function unescape(text: string): string {
  if (!/[_\r]/.test(text)) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))).replace(/\r+\n?/g, '\n');
}

const isValue = (node: XmlNode | string): node is XmlNode => typeof node !== 'string' && nameOf(node) === 'v';

function missing(what: string): never {
  throw new Error(`A ${what} is missing.`);
}

/** The column of an address such as "AB12", from 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let place = 0; address.charAt(place) >= 'A'; place++) column = column * LETTERS + address.charCodeAt(place) - BEFORE_A;
  return column - 1;
}

function readSheet(xml: string, grid: Grid, textOf: (cell: XmlNode) => string): string[][] {
  let row = -1;
  for (const node of eachElement(xml, 'sheetData', 'row')) {
    row = (Number(node.attributes.r) || row + 2) - 1;
    let column = -1;
    for (const cell of node.children) {
      if (typeof cell === 'string') continue;
      column = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
      const text = textOf(cell);
      if (text) grid.put(row, column, text);
    }
  }
  for (const merge of eachElement(xml, 'mergeCells', 'mergeCell')) {
    // A cell that is also merged across is a title, and stays in one place.
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(merge.attributes.ref ?? '') ?? [];
    if (letters) grid.mergeDown(Number(top) - 1, columnOf(letters), Number(bottom) - Number(top) + 1);
  }
  return grid.toRows();
}

/** One part for each visible worksheet, in the order of the tabs. */
export function readXlsx(archive: Archive, path: string, workbook: XmlNode): Part[] {
  const links = archive.links(path);
  const strings = Array.from(eachElement(archive.linked(links, 'sharedStrings'), 'sst', 'si'), (item) => unescape(runText(item)));
  const isFrom1904 = /1|true/.test(attribute(select(workbook, 'workbookPr')[0], 'date1904') ?? '');
  let formats: string[] | undefined;

  function textOf(cell: XmlNode): string {
    const { t: type, s: style } = cell.attributes;
    const value = ownText(cell.children.find(isValue));
    if (!value) return unescape(runText(cell));
    if (type === 's') return strings[Number(value)] ?? missing('string');
    if (type === 'b') return /1|true/.test(value) ? 'TRUE' : 'FALSE';
    if (type === 'e') return '';
    if (type && type !== 'n') return unescape(value);
    formats ??= numberFormats(archive.linked(links, 'styles'));
    return showNumber(Number(value), formats[Number(style ?? 0)] ?? '', isFrom1904 ? DAY_ZERO_OF_OLD_MACS : DAY_ZERO);
  }

  const linkOf = new Map(links.map((link) => [link.id, link]));
  return select(workbook, 'sheets', 'sheet').flatMap((sheet): Part[] => {
    if (/hidden/i.test(attribute(sheet, 'state') ?? '')) return [];
    const link = linkOf.get(attribute(sheet, 'id')) ?? missing('sheet');
    if (link.type !== 'worksheet') return [];
    const rows = readSheet(archive.xml(link.path), new Grid(archive.budget), textOf);
    return [{ name: unescape(attribute(sheet, 'name') ?? ''), rows }];
  });
}
