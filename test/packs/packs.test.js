import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { correctedEntries } from '../../scripts/packs/corrections.js';
import { formatPack } from '../../scripts/packs/csv.js';
import { englishEntries } from '../../scripts/packs/english.js';
import { ENGLISH_PACK } from '../../src/elements/arcade/shared/english-pack.ts';
import { HangmanGame, WordList } from '../../src/index.ts';

const LANGUAGES = 'ar cs de el en es fr he it nl pl pt ru sv tr uk'.split(' ');
const FOLDER = new URL('../../packs/', import.meta.url);

const bytesOf = (language) => readFileSync(new URL(`${language}.csv`, FOLDER));
const wordsOf = (language) => [...WordList.parse(bytesOf(language))];
const letterCount = (text) => text.match(/\p{L}/gu).length;
const isFlag = (hint) => /\p{Regional_Indicator}/u.test(hint);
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
  assert.deepEqual(
    files.sort(),
    LANGUAGES.map((language) => `${language}.csv`),
  );
});

for (const language of LANGUAGES) {
  describe(`packs/${language}.csv`, () => {
    const source = bytesOf(language).toString();
    const rows = csvParse(source);

    test('is composed UTF-8 with LF line ends, and states its language once', () => {
      assert.ok(source.startsWith('word,hint,category,language\n'));
      assert.doesNotMatch(source, /[\r\ufffd\p{Cf}]/u);
      assert.equal(source, source.normalize('NFC'));
      assert.equal(rows[0].language, language);
      assert.ok(rows.slice(1).every((row) => row.language === ''));
    });

    test('is what the build script writes', () => {
      const built = formatPack(language, language === 'en' ? englishEntries() : correctedEntries(language));
      // Country names come from the CLDR inside Node, which differs between releases.
      const portable = (text) => text.split('\n').filter((line) => !isFlag(line));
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
      assertEvery(language, ({ text, hint }) => (language === 'de' || isFlag(hint) ? /^\P{Ll}/u : /^\P{Lu}+$/u).test(text));
    });

    test('has every letter on a key of the language', () => {
      assertEvery(language, ({ text }) => {
        const { slots } = new HangmanGame(text, { locale: language }).state;
        return slots.filter((slot) => slot.text === undefined).length === letterCount(text);
      });
    });

    if (language !== 'en') {
      test('has hints from Emoji 13 or earlier', () => {
        assertEvery(language, ({ hint }) => EMOJI_VERSIONS.get(bare(hint)) <= 13);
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
