import type { Archive } from './archive.js';
import { cellFormats } from './cell-formats.js';
import type { Format } from './format-tokens.js';
import { Grid } from './grid.js';
import { toWorkbook, type Sheet } from './hidden.js';
import { runText } from './runs.js';
import type { Document } from './types.js';
import { attribute, eachElement, nameOf, ownText, select, type XmlNode } from './xml.js';

const LETTERS = 26;
const BEFORE_A = 64;
const MAX_COLUMNS = 16_384;
const ADDRESS = /^[A-Z]{1,3}\d+$/;

type CellReader = (cell: XmlNode) => string;

/** Excel writes a control character as `_x000D_`. */
function unescape(text: string): string {
  if (!/[_\r]/.test(text)) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))).replace(/\r+\n?/g, '\n');
}

const isValue = (node: XmlNode | string): node is XmlNode => typeof node !== 'string' && nameOf(node) === 'v';

const isTrue = (value?: string | null): boolean => value === '1' || value === 'true';

function missing(what: string): never {
  throw new Error(`A ${what} is missing.`);
}

/** The column of an address such as "AB12", from 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let place = 0; address.charCodeAt(place) > BEFORE_A; place++)
    column = column * LETTERS + address.charCodeAt(place) - BEFORE_A;
  return ADDRESS.test(address) && column <= MAX_COLUMNS ? column - 1 : missing('valid cell address');
}

function readSheet(xml: string, grid: Grid, textOf: CellReader): Grid {
  let row = -1;
  for (const node of eachElement(xml, 'sheetData', 'row')) {
    row = (Number(node.attributes.r) || row + 2) - 1;
    if (!Number.isSafeInteger(row + 1) || row < 0) missing('valid row number');
    if (isTrue(node.attributes.hidden) || node.attributes.ht === '0') grid.hide(row, row + 1);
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
    if (letters) grid.mergeDown(Number(top) - 1, columnOf(`${letters}${top}`), Number(bottom) - Number(top) + 1);
  }
  return grid;
}

function hasText(xml: string, textOf: CellReader): boolean {
  for (const row of eachElement(xml, 'sheetData', 'row')) if (select(row, 'c').some((cell) => textOf(cell).trim())) return true;
  return false;
}

/** One part for each visible worksheet, in the order of the tabs. */
export function readXlsx(archive: Archive, path: string, workbook: XmlNode): Document {
  const links = archive.links(path);
  const strings = Array.from(eachElement(archive.linked(links, 'sharedStrings'), 'sst', 'si'), (item) => unescape(runText(item)));
  const isFrom1904 = isTrue(attribute(select(workbook, 'workbookPr')[0], 'date1904'));
  let formatOf: ((style: number) => Format) | undefined;

  function textOf(cell: XmlNode): string {
    const { t: type, s: style } = cell.attributes;
    const value = ownText(cell.children.find(isValue));
    if (!value) return unescape(runText(cell));
    if (type === 's') return strings[Number(value)] ?? missing('string');
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    if (type === 'e') return '';
    if (type && type !== 'n') return unescape(value);
    formatOf ??= cellFormats(archive.linked(links, 'styles'), isFrom1904);
    return formatOf(Number(style ?? 0))(Number(value));
  }

  const linkOf = new Map(links.map((link) => [link.id, link]));
  const sheets = select(workbook, 'sheets', 'sheet').flatMap((sheet): Sheet[] => {
    const name = unescape(attribute(sheet, 'name') ?? '');
    const isHidden = /hidden/i.test(attribute(sheet, 'state') ?? '');
    // Excel leaves hidden tabs with no part behind them where a file once had macros.
    const link = linkOf.get(attribute(sheet, 'id')) ?? (isHidden ? undefined : missing('sheet'));
    if (link?.type !== 'worksheet') return [];
    const xml = archive.xml(link.path);
    return [
      isHidden ? { name, hidesText: hasText(xml, textOf) } : { name, grid: readSheet(xml, new Grid(archive.budget), textOf) },
    ];
  });
  return toWorkbook(sheets);
}
