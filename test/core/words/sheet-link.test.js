import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sheetCsvUrl } from '../../../src/core/words/sheet-link.ts';

const SHEET = 'docs.google.com/spreadsheets/d/abc-1';

test('a link needs no https://, and keeps its tab and resource key', () => {
  for (const start of ['', ' ', '//', 'https://']) {
    assert.equal(
      sheetCsvUrl(`${start}${SHEET}/edit?resourcekey=0-x_Y#gid=7`),
      `https://${SHEET}/gviz/tq?tqx=out:csv&headers=1&gid=7&resourcekey=0-x_Y`,
    );
    assert.equal(sheetCsvUrl(`${start}${SHEET}/export?format=csv`), `https://${SHEET}/export?format=csv`);
  }
});

test('another address is left alone', () => {
  assert.equal(sheetCsvUrl(`lists/${SHEET}`), undefined);
});
