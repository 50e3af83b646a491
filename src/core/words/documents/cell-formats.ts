// Excel stores dates, money and percentages as plain numbers; only the format code of the cell's style says how they are shown.
// The libraries for these codes would add 7 kB (ssf) or 33 kB (numfmt) gzipped to each page, so Intl supplies the names and marks.
import { dateFormat } from './date-format.js';
import { sectionsOf, withoutNoise, type Format } from './format-tokens.js';
import { numberFormat } from './number-format.js';
import { attribute, eachElement } from './xml.js';

const MAX_CODE_LENGTH = 255;
const DATE_TOKEN = /^([bdeghmsy]+|a{3,}|\[[hms]+])$/i;

/** Windows' language ids, each at its number. */
const LANGUAGES =
  ',ar,bg,ca,zh,cs,da,de,el,en,es,fi,fr,he,hu,is,it,ja,ko,nl,nb,pl,pt,rm,ro,ru,hr,sk,sq,sv,th,tr,ur,id,uk,be,sl,et,lv,lt,tg,fa,vi,hy,az,eu,,mk,,,,,,,af,ka,,hi';

/** Stands for a date whose order depends on the computer that shows it. */
const ISO_DATE = 'yyyy-mm-dd';

/** Formats that a file names by number alone (ECMA-376, `numFmt`): runs of codes, by the id of the first. */
const BUILT_IN: Readonly<Record<number, string>> = {
  1: '0|0.00|#,##0|#,##0.00|#,##0|#,##0|#,##0.00|#,##0.00|0%|0.00%|0.00E+00|# ?/?|# ??/??',
  14: `${ISO_DATE}|d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|${ISO_DATE} h:mm`,
  32: 'h:mm|h:mm:ss',
  37: '#,##0;(#,##0)|#,##0;(#,##0)|#,##0.00;(#,##0.00)|#,##0.00;(#,##0.00)',
  45: 'mm:ss|[h]:mm:ss|mm:ss.0|##0.0E+0',
  71: 'd/m/bbbb|[$-th]d-mmm-bb|[$-th]d-mmm|[$-th]mmm-bb|h:mm|h:mm:ss|d/m/bbbb h:mm|mm:ss|[h]:mm:ss|mm:ss.0|d/m/bb',
};

function builtInCode(id: number): string {
  for (const [first, codes] of Object.entries(BUILT_IN)) {
    const code = codes.split('|')[id - Number(first)];
    if (code) return code;
  }
  // One id is a date in Japan and a time in China, and the file does not say where it is from.
  return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? `[<1]h:mm;${ISO_DATE}` : 'General';
}

/** The language that a code names, as in `[$-407]`, `[$€-40C]` or `[$-de-DE]`. */
function languageOf(code: string): string {
  const [, id = '', tag] = /\[\$[^\]-]*-(?:([\da-f]{3,8})]|([a-z]{2})\b)/i.exec(code) ?? [];
  const known = LANGUAGES.split(',')[parseInt(id, 16) & 0x3ff];
  return tag ?? (known?.length ? known : 'en');
}

/** Whether a value meets a section's condition, such as `[<=9999]`. */
function conditionOf(tokens: readonly string[]): ((value: number) => boolean) | undefined {
  const [, signs, limit] = tokens.map((token) => /^\[([<=>]+)(.+)]/.exec(token)).find(Boolean) ?? [];
  return signs ? (value): boolean => signs.includes('<=>'.charAt(Math.sign(value - Number(limit)) + 1)) : undefined;
}

/** A code has up to three sections for numbers: positive, negative and zero, unless they state conditions. */
function compile(code: string, isFrom1904: boolean): Format {
  const language = languageOf(code);
  // Ids from 400 are a language's first country. Others, such as Mexico and Switzerland, often part their digits as English does.
  const numberLanguage = /\[\$(€|[^\]]*-4..])/.test(code) ? language : 'en';
  const numeric = sectionsOf(code)
    .filter((tokens) => !tokens.includes('@'))
    .slice(0, 3);
  const sections = numeric.map((tokens, index) => {
    const isDate = tokens.some((token) => DATE_TOKEN.test(token));
    const condition = conditionOf(tokens);
    const isLast = index === numeric.length - 1;
    const bySign = (value: number): boolean => isLast || (index ? value < 0 : value > 0 || (!value && numeric.length < 3));
    return {
      fits: condition ?? bySign,
      // The section for negative numbers writes its own sign, or brackets.
      hasSign: condition ? condition(-1) && !condition(0) : index === 1 && !conditionOf(numeric[0] ?? []),
      show: isDate ? dateFormat(tokens, language, isFrom1904) : numberFormat(tokens, numberLanguage),
    };
  });
  return (value) => {
    const section = sections.find(({ fits }) => fits(value));
    if (!section || !Number.isFinite(value)) return withoutNoise(value);
    const text = section.show(Math.abs(value)).trim();
    return value < 0 && !section.hasSign && /[1-9]/.test(text) ? `-${text}` : text;
  };
}

/** Gives the format of a cell style, by the style's number. */
export function cellFormats(styles: string, isFrom1904: boolean): (style: number) => Format {
  const codes = new Map<unknown, string | undefined>();
  for (const format of eachElement(styles, 'numFmts', 'numFmt')) {
    codes.set(attribute(format, 'numFmtId'), attribute(format, 'formatCode')?.slice(0, MAX_CODE_LENGTH));
  }
  const ids = Array.from(eachElement(styles, 'cellXfs', 'xf'), (style) => attribute(style, 'numFmtId'));
  const formats = new Map<unknown, Format>();
  return (style) => {
    const id = ids[style];
    const format = formats.get(id) ?? compile(codes.get(id) ?? builtInCode(Number(id)), isFrom1904);
    formats.set(id, format);
    return format;
  };
}
