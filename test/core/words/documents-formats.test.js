import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openDocument } from '../../../src/core/words/documents/index.ts';
import { xlsxParts, zip } from './documents-builders.js';

/** `format` is a code, or the id of a built-in one. */
function shown(format, value, settings) {
  const code = String(format).replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const styles =
    `<numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>` +
    `<cellXfs><xf numFmtId="0"/><xf numFmtId="${typeof format === 'number' ? format : 164}"/></cellXfs>`;
  const { parts } = openDocument(zip(xlsxParts(`<row><c s="1"><v>${value}</v></c></row>`, { styles, settings }), 0));
  return parts[0].rows[0]?.[0] ?? '';
}

function check(cases) {
  for (const [format, value, text] of cases) assert.equal(shown(format, value), text, `${value} as ${format}`);
}

const CHRISTMAS = 45651;

test('a number reads as it is shown', () => {
  const accounting = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)';
  check([
    [0, '0.30000000000000004', '0.3'],
    [0, -7, '-7'],
    [49, 1066, '1066'],
    [2, 1.005, '1.01'],
    [2, -0.001, '0.00'],
    [3, 1234567.5, '1,234,568'],
    [9, 0.075, '8%'],
    [9, 1.005, '101%'],
    [10, 0.07, '7.00%'],
    [11, 0.00099999, '1.00E-03'],
    [48, 12345, '12.3E+3'],
    [12, 0.5, '1/2'],
    [13, 3.14159, '3 14/99'],
    [12, 2, '2'],
    ['# ?/8', 1.25, '1 2/8'],
    ['"£"#,##0.00', -3.5, '-£3.50'],
    ['#,##0.00\\ [$€-407]', 1234.5, '1.234,50 €'],
    ['[$€-2]\\ #,##0.00', 1234.5, '€ 1,234.50'],
    ['[$$-80A]#,##0.00', 1234.5, '$1,234.50'],
    [accounting, -1200, '$(1,200.00)'],
    [accounting, 0, '$-'],
    ['[Red]0 "days"', 7, '7 days'],
    ['0.0#', 2.5, '2.5'],
    ['0.0,,"M"', 8_250_000, '8.3M'],
    ['00000', 501, '00501'],
    ['[<=9999999]###-####;(###) ###-####', 2025550123, '(202) 555-0123'],
    ['General" kg"', 1.5, '1.5 kg'],
    [';;;', 5, ''],
  ]);
});

test('a date or a time reads in its own format', () => {
  check([
    ['dd/mm/yyyy', CHRISTMAS, '25/12/2024'],
    ['dddd, mmmm d', CHRISTMAS, 'Wednesday, December 25'],
    ['[$-407]d\\.\\ mmmm', CHRISTMAS, '25. Dezember'],
    ['[$-pl-PL]d mmmm', CHRISTMAS, '25 grudnia'],
    ['yyyy"年"m"月"d"日"', CHRISTMAS, '2024年12月25日'],
    ['[$-411]ggge"年"m"月"', CHRISTMAS, '令和6年12月'],
    ['[$-411]mmmm', CHRISTMAS, '12月'],
    ['[$-107041E]d mmmm yyyy;@', CHRISTMAS, '25 ธันวาคม 2567'],
    ['d/m/yyyy', 1, '1/1/1900'],
    [15, CHRISTMAS, '25-Dec-24'],
    [18, 0.5, '12:00 PM'],
    [20, 0.3125, '7:30'],
    [46, 1.5, '36:00:00'],
    ['mm:ss.00', 69.58 / 86_400, '01:09.58'],
  ]);
  assert.equal(shown(14, CHRISTMAS, '<workbookPr date1904="1"/>'), '2028-12-26');
});

test('a date whose order the file leaves to the computer reads year first, and the Thai ones in their own era', () => {
  check([14, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58].map((id) => [id, CHRISTMAS, '2024-12-25']));
  check([32, 34, 55, 75].map((id) => [id, 0.3125, '7:30']));
  check([
    [71, CHRISTMAS, '25/12/2567'],
    [72, CHRISTMAS, '25-ธ.ค.-67'],
    [81, CHRISTMAS, '25/12/67'],
  ]);
});

test('no format code, however odd, makes a workbook unreadable', () => {
  const pieces = '0 # ? . , / % ; E+ " \\ [ ] [h] [<1] [$-411] [$-zz] d mmm yy s g e AM/PM @ _ * General'.split(' ');
  const codes = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((code) => code.join(''));
  const values = fc.oneof(fc.double({ min: -1e300, max: 1e300, noNaN: true }), fc.integer());
  const property = fc.property(codes, values, (code, value) => assert.doesNotMatch(shown(code, value), /undefined|NaN/));
  fc.assert(property, { seed: 1, numRuns: 500 });
});
