import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDocument } from '../../../src/core/words/documents/index.ts';
import { inline, links, odfParts, xlsxParts, zip } from './documents-builders.js';

const open = (parts) => openDocument(zip(parts));
const odsRow = (text, more = '') =>
  `<table:table-row ${more}><table:table-cell><text:p>${text}</text:p></table:table-cell></table:table-row>`;

/** The same sheet in both formats. A row that starts with a minus is hidden. */
function sheets(...rows) {
  const write = (row) => rows.map((text) => row(text.replace('-', ''), text.startsWith('-'))).join('');
  const ods = (how) => write((text, isHidden) => odsRow(text, isHidden ? `table:visibility="${how}"` : ''));
  return [
    xlsxParts(write((text, isHidden) => `<row hidden="${isHidden}">${inline(text)}</row>`)),
    ...['collapse', 'filter'].map((how) => odfParts('spreadsheet', `<table:table table:name="One">${ods(how)}</table:table>`)),
  ].map(open);
}

test('hidden rows are left out with one warning, and the rest keep their numbers', () => {
  const message = '2 hidden or filtered rows are left out of "One", starting at "fox". Unhide them to play them.';
  for (const { parts, warnings } of sheets('owl', 'hen', '-', '-fox', 'jay', '-emu')) {
    assert.deepEqual(parts[0].rows, [['owl'], ['hen'], [], [], ['jay']]);
    assert.deepEqual(warnings, [{ code: 'skipped', reason: 'line-dropped', subject: 'fox', line: 4, message }]);
  }
});

test('hidden rows do not set the first row apart as a title, and an empty row that shows still does', () => {
  for (const { parts } of sheets('owl', '-fox', '-', 'hen')) assert.deepEqual(parts[0].rows, [[], [], ['owl'], ['hen']]);
  for (const { parts } of sheets('Birds', '-fox', '', 'hen')) assert.deepEqual(parts[0].rows, [['Birds'], [], [], ['hen']]);
});

test('hidden rows with no text need no warning', () => {
  for (const { warnings } of sheets('owl', '-', 'hen')) assert.deepEqual(warnings, []);
});

test('a hidden column is read, and so is a category that is merged down from a hidden row', () => {
  const parts = xlsxParts(`<row hidden="1">${inline('Birds')}${inline('owl')}</row><row>${inline('hen', 'B2')}</row>`, {
    after: '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>',
  });
  const path = 'xl/worksheets/sheet1.xml';
  parts[path] = parts[path].replace('<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols>$&');
  assert.deepEqual(open(parts).parts[0].rows, [[], ['Birds', 'hen']]);
});

test('a hidden sheet gets a warning if it holds text', () => {
  const xlsx = {
    ...xlsxParts(`<row>${inline('owl')}</row>`),
    'xl/workbook.xml': `<workbook><sheets><sheet name="Marks" state="hidden" r:id="rId0"/><sheet name="Empty" state="hidden" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links([
      ['worksheet', 'worksheets/sheet1.xml'],
      ['worksheet', 'empty.xml'],
    ]),
    'xl/empty.xml': '<worksheet><sheetData><row><c/></row></sheetData></worksheet>',
  };
  const table = (name, text) => `<table:table table:name="${name}" table:style-name="off">${odsRow(text)}</table:table>`;
  const off = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>';
  const message = 'The hidden sheet "Marks" is left out. Unhide it to play it.';
  for (const parts of [xlsx, odfParts('spreadsheet', table('Marks', 'owl') + table('Empty', ''), off)]) {
    assert.deepEqual(open(parts), {
      parts: [],
      warnings: [{ code: 'skipped', reason: 'line-dropped', subject: 'Marks', message }],
    });
  }
});
