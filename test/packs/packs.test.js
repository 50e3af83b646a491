import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { formatPack } from '../../scripts/packs/csv.js';
import { packEntries } from '../../scripts/packs/entries.js';
import { ENGLISH_PACK } from '../../src/elements/arcade/shared/english-pack.ts';
import { HangmanGame, WordList } from '../../src/index.ts';

const LANGUAGES = 'ar cs de el en es fr he it nl pl pt ru sv tr uk'.split(' ');
/** These packs are the vocabulary's pictured words, which have tests of their own. */
const FROM_VOCABULARY = readdirSync('src/locales').filter(
  (tag) => existsSync(`src/locales/${tag}/vocabulary.txt`) && !LANGUAGES.includes(tag),
);
const FOLDER = new URL('../../packs/', import.meta.url);

const bytesOf = (language) => readFileSync(new URL(`${language}.csv`, FOLDER));
const wordsOf = (language) => [...WordList.parse(bytesOf(language))];
const letterCount = (text) => text.match(/\p{L}/gu).length;
/** A country's hint is two pictures and a part of the world. */
const isCountry = (hint) => /\p{Extended_Pictographic}\ufe0f? \p{L}/u.test(hint);
const bare = (emoji) => emoji.replaceAll('\ufe0f', '');

const emojiData = createRequire(import.meta.url)('emojibase-data/en/data.json');
const EMOJI_VERSIONS = new Map(emojiData.map(({ emoji, version }) => [bare(emoji), version]));

/** Fails with the list of the words that break a rule. */
function assertEvery(language, rule) {
  const offenders = wordsOf(language).filter((word) => !rule(word));
  assert.deepEqual(offenders, []);
}

test('there is one pack for each language', () => {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.csv'));
  assert.deepEqual(files.sort(), [...LANGUAGES, ...FROM_VOCABULARY, 'topics', 'vocabulary'].map((name) => `${name}.csv`).sort());
});

for (const language of FROM_VOCABULARY) {
  test(`packs/${language}.csv is what the build script writes, and loads whole`, () => {
    const entries = packEntries(language);
    const list = WordList.parse(bytesOf(language));
    assert.equal(bytesOf(language).toString(), formatPack(language, entries));
    assert.deepEqual([list.locale, list.size, list.warnings], [language, entries.length, []]);
    assert.ok(list.size >= 250 && list.categories.length >= 7);
  });
}

test('no hint is a flag, which Windows shows as two letters, and each picture shows its word', () => {
  for (const language of [...LANGUAGES, ...FROM_VOCABULARY]) assertEvery(language, ({ hint }) => !/\p{RI}/u.test(hint));
  const wordFor = (language, emoji) => wordsOf(language).find(({ hint }) => hint === emoji).text;
  assert.deepEqual([wordFor('fr', '🐧'), wordFor('es', '🐫'), wordFor('es', '🍊')], ['manchot', 'camello', 'naranja']);
});

for (const language of LANGUAGES) {
  describe(`packs/${language}.csv`, () => {
    const source = bytesOf(language).toString();
    const rows = csvParse(source);

    test('is composed UTF-8 with LF line ends, and states its language once', () => {
      assert.ok(source.startsWith('word,hint,category,language\n'));
      assert.doesNotMatch(source, /[\r\ufffd]|(?!\u200d)\p{Cf}/u);
      assert.equal(source, source.normalize('NFC'));
      assert.equal(rows[0].language, language);
      assert.ok(rows.slice(1).every((row) => row.language === ''));
    });

    test('is what the build script writes', () => {
      const built = formatPack(language, packEntries(language));
      // Country names come from the CLDR inside Node, which differs between releases.
      const portable = (text) => text.split('\n').filter((line) => !isCountry(line));
      assert.deepEqual(portable(source), portable(built));
    });

    test('loads whole, without warnings', () => {
      const list = WordList.parse(bytesOf(language));
      assert.equal(list.locale, language);
      assert.deepEqual(list.warnings, []);
      assert.equal(list.size, rows.length);
    });

    test('has enough categories, each of 30 words or more', () => {
      const { categories } = WordList.parse(bytesOf(language));
      const words = wordsOf(language);
      assert.ok(categories.length >= (language === 'en' ? 10 : 6));
      for (const name of categories) assert.ok(words.filter(({ category }) => category === name).length >= 30, name);
      assertEvery(language, ({ hint, category }) => hint && category);
    });

    test('has no word and no hint twice', () => {
      for (const column of ['word', 'hint']) {
        const cells = rows.map((row) => row[column].toLocaleLowerCase(language));
        const repeats = cells.filter((cell, index) => cells.indexOf(cell) !== index);
        assert.deepEqual(repeats, []);
      }
    });

    test('has mostly single words, none too short and none with vowel points', () => {
      const shortest = ['ar', 'he'].includes(language) ? 2 : 3;
      assertEvery(language, ({ text }) => letterCount(text) >= shortest && /^[\p{L} ’׳-]+$/u.test(text));
      assert.ok(rows.filter(({ word }) => word.includes(' ')).length < rows.length / 10);
    });

    test('capitalises only countries and German nouns', () => {
      assertEvery(language, ({ text, hint }) => (language === 'de' || isCountry(hint) ? /^\P{Ll}/u : /^\P{Lu}+$/u).test(text));
    });

    test('has every letter on a key of the language', () => {
      assertEvery(language, ({ text }) => {
        const { slots } = new HangmanGame(text, { locale: language }).state;
        return slots.filter((slot) => slot.text === undefined).length === letterCount(text);
      });
    });

    if (language !== 'en') {
      test('has hints from Emoji 13 or earlier', () => {
        const picturesOf = (hint) => Array.from(new Intl.Segmenter().segment(hint.split(' ')[0]), ({ segment }) => bare(segment));
        assertEvery(language, ({ hint }) => picturesOf(hint).every((picture) => EMOJI_VERSIONS.get(picture) <= 13));
      });
    }
  });
}

test('English hints are short and hold neither the word nor its stem', () => {
  assertEvery('en', ({ text, hint }) => {
    const stem = text.replace(/(?<=.{3})(ing|er|or|ist|ian|s|e|y)$/, '');
    return hint.length <= 60 && !hint.toLowerCase().includes(stem);
  });
});

test('English has plenty of words of each length from 3 to 8', () => {
  const words = wordsOf('en');
  for (let length = 3; length <= 8; length++) {
    assert.ok(words.filter(({ text }) => text.length === length).length >= 20, `${length} letters`);
  }
});

test('Greek words of several syllables have their tonos', () => {
  const syllables = (text) => text.match(/[αεηιουω]+/giu)?.length ?? 0;
  assertEvery('el', ({ text }) =>
    text.split(' ').every((part) => syllables(part) < 2 || part.normalize('NFD').includes('\u0301')),
  );
});

test('the arcade carries the English pack as it is', () => {
  assert.equal(ENGLISH_PACK, readFileSync(new URL('../../packs/en.csv', import.meta.url), 'utf8'));
});
