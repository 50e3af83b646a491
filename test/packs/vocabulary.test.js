import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { rowsOf, wordsFor } from '../../maker/editor/logic/vocabulary.ts';
import { formatTopics, formatVocabulary } from '../../scripts/packs/vocabulary.js';
import { HangmanGame, WordList } from '../../src/index.ts';
import { GAME_TEXT } from '../../src/locales/bundled/game.ts';

const LANGUAGES = ['en', ...Object.keys(GAME_TEXT)];
const [text, topicText] = ['vocabulary', 'topics'].map((name) => readFileSync(`packs/${name}.csv`, 'utf8'));
const [meanings, topics] = [text, topicText].map(rowsOf);

test('the vocabulary is what the build script writes, with a column for every shipped language', () => {
  assert.deepEqual([text, topicText], [formatVocabulary(), formatTopics()]);
  assert.deepEqual(Object.keys(meanings[0]), ['id', 'topic', 'level', 'emoji', ...LANGUAGES]);
  assert.ok(meanings.length >= 750 && topics.length === 25);
  assert.equal(new Set(meanings.map(({ id }) => id)).size, meanings.length);
  for (const { topic } of topics) {
    assert.deepEqual(new Set(meanings.filter((row) => row.topic === topic).map(({ level }) => level)), new Set(['1', '2']));
  }
});

for (const [index, language] of LANGUAGES.entries()) {
  const other = LANGUAGES.at(index - 1);

  test(`${language} plays with hints in ${other}, and each word is won with its keys`, () => {
    const list = WordList.parse(text, { columns: { word: language, hint: other } });
    assert.equal(list.locale, language);
    assert.deepEqual(
      list.warnings.filter(({ code }) => code !== 'duplicate'),
      [],
    );
    assert.ok(list.size > 0.95 * meanings.length);
    for (const word of list) {
      assert.equal(word.hint, meanings.find((row) => row[language] === word.text)[other]);
      assert.match(word.text, /^[\p{L}\p{M} '’ʼ׳-]+$/u);
      assert.doesNotMatch(word.text, /\p{sc=Han}/u);
    }
    for (const word of [...list].filter((_, index) => index % 8 === 0)) {
      const game = new HangmanGame(word, { locale: language, lives: 99 });
      for (const { letter } of game.state.keys) game.guess(letter);
      assert.equal(game.state.status, 'won', word.text);
    }
  });
}

test("the maker's pick joins two meanings of a word, and no hint gives its word away", () => {
  const pick = (hints, topic) => wordsFor({ meanings, topics }, { language: 'es', hints, topics: [topic], isBasic: true });
  assert.equal(pick('en', 'time').find(({ text }) => text === 'mañana').hint, 'morning, tomorrow');
  const pizza = pick('en', 'food').find(({ text }) => text === 'pizza');
  assert.deepEqual([pizza.hint, pizza.image], [undefined, '🍕']);
  assert.ok(pick('emoji', 'home').every(({ image, hint, category }) => image && !hint && category === topics[11].es));
});
