// The pieces of one of Excel's format codes, such as `#,##0.00 "kg"` or `[$-407]d. mmmm`.
export type Format = (value: number) => string;

const EXCEL_DIGITS = 15;
const TOKEN = /"[^"]*"|\[[^\]]*\]|[\\_*].|general|am\/pm|a\/p|e[+-]|([abdeghmsy])\1*|./gisu;

export const withoutNoise: Format = (value) => String(Number(value.toPrecision(EXCEL_DIGITS)));

/** The tokens of each section, which semicolons part. */
export function sectionsOf(code: string): string[][] {
  const sections: string[][] = [[]];
  for (const token of code.match(TOKEN) ?? ['General']) {
    if (token === ';') sections.push([]);
    else sections.at(-1)?.push(token);
  }
  return sections;
}

/** What a token shows if it stands for no part of the value. Colours, conditions and padding show nothing. */
export const literal = (token: string): string => token.replace(/^(?:"(.*)"|\\(.)|\[\$([^\]-]*).*|[[_*].+)$/s, '$1$2$3');
