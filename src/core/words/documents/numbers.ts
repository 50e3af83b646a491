// Excel stores dates, times and percentages as plain numbers; only the cell's style tells them apart.
import { attribute, eachElement } from './xml.js';

const EXCEL_DIGITS = 15;
const DAY_MS = 86_400_000;

const withoutNoise = (value: number): string => String(Number(value.toPrecision(EXCEL_DIGITS)));

/** The kind of a format that files name by number alone. */
function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return '%';
  if ((id >= 14 && id <= 17) || id === 22) return 'd';
  return id >= 18 && id <= 21 ? 'h' : '';
}

/** The format code of each cell style, without its literal text, colours and conditions. */
export function numberFormats(styles: string): string[] {
  const codes = new Map<unknown, string | undefined>();
  for (const format of eachElement(styles, 'numFmts', 'numFmt')) {
    codes.set(
      attribute(format, 'numFmtId'),
      attribute(format, 'formatCode')
        ?.slice(0, 255)
        .replace(/".*?"|\[.*?]|\\./g, ''),
    );
  }
  return Array.from(eachElement(styles, 'cellXfs', 'xf'), (style) => {
    const id = attribute(style, 'numFmtId');
    return codes.get(id) ?? builtInFormat(Number(id));
  });
}

/** `dayZero` is the time from which the workbook counts days. */
export function showNumber(value: number, format: string, dayZero: number): string {
  if (format.includes('%')) return `${withoutNoise(value * 100)}%`;
  const isDate = /[dy]|mmm/i.test(format);
  if (!isDate && !/h/i.test(format)) return withoutNoise(value);
  const moment = new Date(dayZero + Math.round(value * DAY_MS)).toJSON() as string | null;
  return (isDate ? moment?.slice(0, 10) : moment?.slice(11, 16)) ?? withoutNoise(value);
}
