import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Editing } from '../../maker/editor/editing.ts';
import { addList, addRow, removeRow, retypeWord, set, setCell, swapWordAndHint } from '../../maker/editor/logic/edits.ts';
import { overrule } from '../../maker/editor/logic/keys.ts';
import { misfitOf } from '../../maker/editor/logic/language-fit.ts';
import { readText } from '../../maker/editor/logic/reading.ts';
import { bare, isTypoFix } from '../../maker/editor/logic/typo.ts';
import { WORD_LANGUAGES } from '../../maker/editor/logic/word-languages.ts';
import { checkGame } from '../../maker/format/check.ts';
import { toJson } from '../../maker/format/json.ts';
import { MAX_FORMER_WORDS, newGame } from '../../maker/game.ts';
import { gameOf, listOf, withGame } from '../../maker/list.ts';
import { pictureAddress } from '../../maker/picture-address.ts';
import { forPupils } from '../../maker/rules.ts';
import { safeAddress } from '../../src/elements/shared/address.ts';

const SEEDED = { seed: 20, numRuns: 150 };
const wordsOf = (texts) => texts.map((text) => ({ text }));
const gameWith = (...texts) => newGame('en', wordsOf(texts));
const keyed = ({ words }) => words.map(({ key, text }) => `${key} ${text}`);
const notice = () => '';

function editingOf(game, store = (changed) => changed) {
  const bin = { put: () => {}, drop: () => {} };
  return new Editing({ game: () => game, send: (change) => (game = store(change(game))), redraw: () => {}, bin });
}

/** Each way to type takes a row through `texts`, one for each key that is pressed. */
const WAYS = {
  table(editing, index, texts) {
    for (const text of texts) {
      const { key } = editing.game.words[index];
      editing.typeInto(
        'cell',
        (start) => retypeWord(key, text, start),
        () => notice,
      );
    }
    editing.finishTyping();
  },
  box(editing, index, texts) {
    const lines = editing.game.words.map(({ text }) => text);
    for (const text of texts) {
      const batch = { otherKeys: new Set(), words: wordsOf(lines) };
      lines[index] = text;
      const list = { words: wordsOf(lines.filter(Boolean)) };
      editing.typeInto(
        'list',
        (start) => addList(list, batch, start),
        () => notice,
      );
    }
    editing.finishTyping();
  },
};

const word = fc.stringMatching(/^[abc]{2,7}$/);
const list = fc.uniqueArray(word, { minLength: 2, maxLength: 6 });
const prefixes = (text) => Array.from(text, (_, at) => text.slice(0, at + 1));

test('a typo fix is one slip, and a short word with another letter is another word', () => {
  const isFix = (pair) => isTypoFix(...pair.split('/').map(bare));
  for (const pair of [
    'dgo/dog',
    'eleve/Élève',
    'icecream/ice cream',
    'bel/bell',
    'girafe/giraffe',
    'seperate/separate',
    'pengin/penguin',
  ])
    assert.ok(isFix(pair) && isFix(pair.split('/').reverse().join('/')), pair);
  for (const pair of ['cat/car', 'cat/cart', 'horse/house', 'letter/better', 'Tuesday/Thursday', 'かき/かぎ', 'a/', '/'])
    assert.ok(!isFix(pair), pair);
});

for (const [way, type] of Object.entries(WAYS)) {
  test(`in the ${way}, only what she ends with decides a word's key, and no other row's changes`, () => {
    fc.assert(
      fc.property(list, fc.nat(), fc.array(word, { maxLength: 3 }), word, (texts, place, detours, final) => {
        fc.pre(!texts.includes(final));
        const index = place % texts.length;
        const editing = editingOf(gameWith(...texts));
        const before = editing.game.words;
        type(editing, index, [...prefixes(texts[index]).reverse(), '', ...detours, ...prefixes(final)]);
        const { words } = checkGame(editing.game);
        const { key, text } = words[index];
        assert.equal(text, final);
        assert.ok(isTypoFix(texts[index], final) ? key === index : key >= texts.length);
        assert.deepEqual(words.toSpliced(index, 1), before.toSpliced(index, 1));
        editing.undo(notice);
        assert.deepEqual(editing.game.words, before);
        editing.redo();
        assert.deepEqual(editing.game.words, words);
      }),
      SEEDED,
    );
  });

  test(`in the ${way}, a word that is typed back gets its key again`, () => {
    const editing = editingOf(gameWith('cat', 'owl'));
    type(editing, 0, ['ca', 'car']);
    assert.deepEqual(keyed(editing.game), ['2 car', '1 owl']);
    type(editing, 0, ['ca', 'cat']);
    assert.deepEqual(keyed(editing.game), ['0 cat', '1 owl']);
  });
}

test('a list that is cleared, stored and pasted back in any order has its keys', () => {
  const shuffled = list.chain((texts) => fc.tuple(fc.constant(texts), fc.shuffledSubarray(texts)));
  fc.assert(
    fc.property(shuffled, ([texts, pasted]) => {
      const first = editingOf(gameWith(...texts));
      first.undoable(set({ words: [] }), notice);
      const stored = listOf(checkGame(JSON.parse(JSON.stringify(first.game))), 0);
      const { words } = addList({ words: wordsOf([...pasted, 'zebra']) })(gameOf(stored, stored.assignments[0]));
      assert.deepEqual(
        words.map(({ key }) => key),
        [...pasted.map((text) => texts.indexOf(text)), texts.length],
      );
    }),
    SEEDED,
  );
});

test('a word that is copied before its old row is removed has moved', () => {
  const editing = editingOf(gameWith('cat', 'owl', 'cat'));
  editing.undoable(removeRow(0), notice);
  assert.deepEqual(keyed(editing.game), ['1 owl', '0 cat']);
  editing.undo(notice);
  assert.deepEqual(keyed(editing.game), ['0 cat', '1 owl', '2 cat']);
});

test('a list in the box replaces only its own rows', () => {
  const batch = { otherKeys: new Set([0]), words: wordsOf(['cat', 'dgo', 'owl']) };
  const typed = addList(batch)(gameWith('owl'));
  const retyped = (...texts) => keyed(addList({ words: wordsOf(texts) }, batch)(typed));
  assert.deepEqual(retyped('ant', 'cat', 'dog', 'owl'), ['0 owl', '4 ant', '1 cat', '2 dog', '3 owl']);
  assert.deepEqual(retyped(), ['0 owl']);
});

test('she can overrule the rule either way', () => {
  const editing = editingOf(gameWith('elefant', 'desert'));
  const [elefant, desert] = editing.game.words;
  WAYS.table(editing, 0, ['elephant']);
  WAYS.table(editing, 1, ['dessert']);
  editing.undoable(overrule(elefant, 2), notice);
  editing.undoable(overrule(desert, 1), notice);
  editing.undoable(addList({ words: wordsOf(['desert']) }), notice);
  assert.deepEqual(keyed(editing.game), ['0 elephant', '3 dessert', '1 desert']);
});

test('former words are bounded, and are never handed out', () => {
  const editing = editingOf({ ...gameWith(...Array.from({ length: 1200 }, (_, index) => `secret${index}`)), hintsLang: 'fr' });
  editing.undoable(set({ words: [{ key: 0, text: 'owl' }] }), notice);
  assert.equal(editing.game.former.length, MAX_FORMER_WORDS);
  for (const text of [toJson(editing.game), JSON.stringify(forPupils(editing.game))])
    assert.doesNotMatch(text, /secret|hintsLang/);
});

test('typing over a word in one assignment leaves it whole in the list', () => {
  let stored = listOf(newGame('en', [{ text: 'planet', hint: 'orbits' }, { text: 'owl' }]), 0);
  stored = { ...stored, assignments: [{ ...stored.assignments[0], keys: [0] }] };
  const editing = editingOf(gameOf(stored, stored.assignments[0]), (game) => {
    stored = withGame(stored, game);
    return gameOf(stored, stored.assignments[0]);
  });
  WAYS.table(editing, 0, ['plane', 'plan', 'plank']);
  assert.deepEqual(keyed(stored), ['0 planet', '1 owl', '2 plank']);
  editing.undoable(setCell(2, 'hint', 'wood'), notice);
  editing.undoable(addRow, notice);
  WAYS.table(editing, 1, prefixes('planet'));
  assert.deepEqual(keyed(stored).sort(), ['0 planet', '1 owl', '2 plank']);
  assert.equal(stored.words.find(({ key }) => key === 0).hint, 'orbits');
});

test('Undo takes back a slip in a cell and leaves the import, and a new edit ends Redo', () => {
  const editing = editingOf(gameWith());
  editing.undoable(addList({ words: wordsOf(['owl', 'hen']) }), notice);
  const imported = editing.game.words;
  for (const hint of ['x', 'xx'])
    editing.typeInto(
      'hint',
      () => setCell(1, 'hint', hint),
      () => notice,
    );
  editing.undo(notice);
  assert.deepEqual(editing.game.words, imported);
  editing.undo(notice);
  editing.redo();
  assert.deepEqual([editing.game.words, editing.canRedo], [imported, true]);
  editing.undoable(removeRow(0), notice);
  assert.equal(editing.canRedo, false);
});

test('a swap gives other keys and the other language, and a second swap brings both back', () => {
  const editing = editingOf(addList(readText('Spanish,French\nniño,enfant\nsol,\ngato,chat'))(gameWith()));
  const { words } = editing.game;
  editing.undoable(swapWordAndHint, notice);
  assert.deepEqual([editing.game.wordsLang, ...keyed(editing.game)], ['fr', '3 enfant', '1 sol', '4 chat']);
  editing.undoable(swapWordAndHint, notice);
  assert.deepEqual([editing.game.wordsLang, editing.game.words], ['es', words]);
  editing.undo(notice);
  assert.deepEqual([editing.game.wordsLang, editing.game.hintsLang], ['fr', 'es']);
});

test('letters that do not fit the language bring up those that they fit', () => {
  const best = (text, language) => misfitOf(wordsOf([text]), language)?.languages[0];
  const asked = { niño: 'es', élève: 'fr', Straße: 'de', кот: 'ru', їжак: 'uk', ねこ: 'ja', 'học sinh': 'vi' };
  for (const [text, language] of Object.entries(asked)) {
    assert.equal(best(text, 'en-GB'), language, text);
    assert.equal(best(text, language), undefined, text);
  }
  assert.equal(best('cat', 'ru'), 'en');
  for (const language of WORD_LANGUAGES) assert.equal(best('12 猫', language), undefined);
});

test('the maker loads the pictures that the player loads, and no others', () => {
  const addresses = [
    'owl.png',
    'http://127.0.0.1/a.png',
    'data:image/png;base64,',
    'data:text/html,a',
    'file:///a.png',
    ' JavaScript:0',
    'http://',
    '',
  ];
  assert.deepEqual(addresses.filter(pictureAddress), addresses.slice(0, 3));
  for (const address of addresses) assert.equal(pictureAddress(address), safeAddress(address, 'image'), address);
});
