import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ALPHABETS } from '../../src/core/game/alphabets.ts';
import { lettersOf } from '../../src/core/game/keyboard.ts';
import { typingRows } from '../../src/elements/keyboard/typing-layouts.ts';

const languages = [...new Set(Object.keys(ALPHABETS).flatMap((names) => names.split(' ')))];
const rowsOf = (locale, letters = lettersOf(locale)) => typingRows(letters, locale).map((row) => row.join(''));

test('every alphabet on every page has each key once, in rows of 1 to 12', () => {
  for (const language of languages) {
    const letters = lettersOf(language);
    for (const locale of languages) {
      const rows = typingRows(letters, locale);
      assert.deepEqual(rows.flat().sort(), [...letters].sort(), `${language} in ${locale}`);
      for (const row of rows) assert.ok(row.length >= 1 && row.length <= 12, `${language} in ${locale}`);
    }
  }
});

test('first rows are those of the physical keyboards', () => {
  const first = {
    en: 'qwertyuiop',
    'fr-BE': 'azertyuiop',
    de: 'qwertzuiopü',
    cs: 'qwertzuiop',
    sv: 'qwertyuiopå',
    ca: 'qwertyuiop',
    tr: 'ertyuıopğü',
    ru: 'йцукенгшщзхъ',
    uk: 'йцукенгшщзхї',
    el: 'ερτυθιοπ',
    he: 'קראטופ',
    ar: 'ضصثقفغعهخحجد',
  };
  for (const [locale, row] of Object.entries(first)) assert.equal(rowsOf(locale)[0], row, locale);
});

test('letters of another script get the layout that covers most of them', () => {
  assert.deepEqual(rowsOf('en', lettersOf('el')), rowsOf('el'));
  assert.deepEqual(rowsOf('en', lettersOf('uk')), rowsOf('uk'));
  assert.deepEqual(rowsOf('ru', lettersOf('en')), rowsOf('en'));
  assert.deepEqual(rowsOf('en', [...lettersOf('el'), 'a']), [...rowsOf('el'), 'a']);
});

test('letters that the layout lacks follow in extra rows', () => {
  assert.deepEqual(rowsOf('pl'), ['qwertyuiop', 'asdfghjkl', 'zxcvbnm', 'ąćęłńóśźż']);
  assert.deepEqual(typingRows(['1', 'a', '👍🏽', 'a'], 'en'), [['a'], ['1', '👍🏽']]);
  assert.deepEqual(typingRows([], 'en'), []);
});
