import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ALPHABETS } from '../../../src/core/game/alphabets.ts';
import { lettersOf } from '../../../src/core/game/keyboard.ts';
import { HangmanGame } from '../../../src/index.ts';
import { forAll } from '../../support/checks.js';

const languages = [...new Set(Object.keys(ALPHABETS).flatMap((names) => names.split(' ')))];
const keysOf = (word, options) => new HangmanGame(word, options).state.keys.map(({ letter }) => letter);

test('alphabets have the size that their schools teach, plus any loan letters', () => {
  const sizes = {
    en: 26,
    es: 27,
    de: 30,
    sv: 29,
    pl: 35,
    cs: 41,
    tr: 29,
    az: 32,
    ru: 33,
    uk: 33,
    be: 32,
    bg: 30,
    mk: 31,
    kk: 42,
    mn: 35,
    el: 24,
    he: 22,
    ar: 30,
    fa: 32,
    hy: 39,
    ka: 33,
  };
  for (const [locale, size] of Object.entries(sizes)) assert.equal(lettersOf(locale).length, size, locale);
  assert.ok(languages.length >= 40);
});

test('in every language each letter, in either case, is under its own key', () => {
  for (const locale of languages) {
    for (const letter of lettersOf(locale)) {
      assert.match(letter, /^\p{L}$/u);
      const upper = letter.toLocaleUpperCase(locale);
      assert.equal(
        new HangmanGame(upper.length === 1 ? upper : letter, { locale }).guess(letter).state.status,
        'won',
        `${locale} ${letter}`,
      );
    }
  }
});

test('any text is refused or can be won with its keys', () => {
  const character = fc.oneof(
    fc.constantFrom(...'aéßİıŉǆñ\u0301ςΐйїґךאَأةىậ 1-’'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  forAll(fc.string({ unit: character, minLength: 1 }), fc.constantFrom(...languages), (word, locale) => {
    let game;
    try {
      game = new HangmanGame(word, { locale, lives: 99 });
    } catch (error) {
      return assert.equal(error.code, 'unplayable-word');
    }
    assert.equal(game.state.status, 'playing');
    for (const { letter } of game.state.keys) game.guess(letter);
    assert.equal(game.state.status, 'won');
  });
});

test('marked and final forms share the nearest key', () => {
  const cases = [
    ['vi', 'ậ', 'â'],
    ['vi', 'ợ', 'ơ'],
    ['ro', 'ş', 'ș'],
    ['el', 'ΐ', 'ι'],
    ['he', 'ךָ', 'כ'],
    ['ar', 'ى', 'ي'],
    ['ar', 'ؤ', 'و'],
    ['fa', 'ك', 'ک'],
    ['en', 'İ', 'i'],
    ['pt_BR', 'ç', 'c'],
  ];
  for (const [locale, word, key] of cases) assert.equal(new HangmanGame(word, { locale }).guess(key).outcome, 'hit', word);
});

test("the keys follow the word's main script", () => {
  assert.deepEqual(keysOf('γάτα X'), lettersOf('el'));
  assert.deepEqual(keysOf('computer', { locale: 'uk' }), lettersOf('en'));
  assert.ok(keysOf('кућа', { locale: 'sr' }).includes('ћ'));
  assert.ok(keysOf('kuća', { locale: 'sr' }).includes('ć'));
});

test('an alphabet gives custom keys', () => {
  const game = new HangmanGame('été', { alphabet: 'E, É, T' });
  assert.deepEqual([game.guess('e').outcome, game.guess('é').state.pattern], ['miss', 'é_é']);
  assert.deepEqual(keysOf('ねこ', { alphabet: ['ね', 'こ', 'い'] }), ['ね', 'こ', 'い']);
});
