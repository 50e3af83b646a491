import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { splitLetters } from '../../../src/core/text.ts';
import { HangmanGame } from '../../../src/index.ts';

/** Letters of each script, with those that hangman puts under one key. */
const SCRIPTS = {
  en: 'aebnñéßs',
  tr: 'ıiçcğg',
  ru: 'еёийшщ',
  el: 'αάοβι',
  he: 'כךמםא',
  ar: 'اأهةبت',
  hy: 'աբգդ',
  ka: 'აბგდ',
  ko: '가까나난개',
  ja: 'よょつっかがカー',
  hi: 'कखकिकीकु',
  th: 'กกิก่ขาเ',
};
const words = fc.constantFrom(...Object.keys(SCRIPTS)).chain((locale) => {
  const letter = fc.constantFrom(...splitLetters(SCRIPTS[locale]));
  return fc.record({
    locale: fc.constant(locale),
    letters: fc.array(letter, { minLength: 2, maxLength: 8 }),
    other: letter,
    place: fc.nat(),
    seed: fc.nat(),
  });
});
const check = (predicate, numRuns = 300) => fc.assert(fc.property(words, predicate), { seed: 19, numRuns });

const restored = (game) => HangmanGame.restore(JSON.parse(JSON.stringify(game.save())));
const spelling = (word, options) => new HangmanGame(word, { activity: 'spell', ...options });

function slipsOf({ letters, other, place }) {
  const at = place % (letters.length - 1);
  const slips = [letters.with(at, other), letters.toSpliced(at, 1), letters.toSpliced(at, 0, other), [...letters, other]];
  return [...slips, letters.toSpliced(at, 2, letters[at + 1], letters[at])]
    .map((slip) => slip.join(''))
    .filter((slip) => slip !== letters.join(''));
}

test('in every script a word is right as it is written, and wrong with any slip or swap of one letter', () => {
  check((drawn) => {
    const [text, { locale }] = [drawn.letters.join(''), drawn];
    for (const typed of [text, ` ${text.normalize('NFD')}. `])
      assert.equal(spelling(text, { locale }).solve(typed).outcome, 'hit');
    for (const slip of slipsOf(drawn)) assert.equal(spelling(text, { locale, lives: 1 }).solve(slip).state.status, 'lost');
  });
});

test('each miss opens more of the word but never all, and a save keeps it', () => {
  check((drawn) => {
    const text = drawn.letters.join('');
    const game = spelling(text, { locale: drawn.locale });
    assert.deepEqual(
      [game.state.slots, game.guess(drawn.letters[0]).outcome, game.revealLetter().outcome],
      [[], 'invalid', 'invalid'],
    );
    let before = Infinity;
    for (const slip of new Set(slipsOf(drawn))) {
      const { outcome, state } = game.solve(slip);
      const hidden = state.slots.filter(({ state }) => state === 'hidden').length;
      assert.deepEqual([outcome, state.status, game.solve(slip).outcome], ['miss', 'playing', 'repeat']);
      assert.ok(hidden >= 1 && hidden <= Math.max(1, before - 1));
      assert.deepEqual(restored(game).state, state);
      before = hidden;
    }
    assert.equal(game.solve(text).state.pattern, text);
  }, 150);
});

test('a miss shows the letters that were right', () => {
  for (const [word, tried, pattern] of [
    ['friend', 'freind', 'fr__nd'],
    ['because', 'becos', 'bec____'],
    ['necessary', 'necesary', 'neces_ary'],
    ["couldn't", 'couldnt', 'couldn_t'],
    ['ice cream', 'ise crem', 'i_e cre_m'],
  ])
    assert.equal(spelling(word).solve(tried).state.pattern, pattern);
});

test('marks count whatever their shape, and capitals and accents as the options say', () => {
  for (const [word, options, right, wrong] of [
    ['well-known', {}, ['Well–known', 'well‑known'], ['well known', 'wellknown']],
    ['Ça va ?', { locale: 'fr' }, ['ça va?'], ['ca va ?', 'ça va']],
    ['l’eau', {}, ["l'eau", 'l´eau'], ['leau']],
    ['Straße', { locale: 'de' }, ['straße'], ['Strasse']],
    ['ΟΔΟΣ', { locale: 'el' }, ['οδος'], ['οδοσ']],
    ['น้ำ', { locale: 'th' }, ['น้\u0e4d\u0e32'], ['นำ']],
    ['Paris', { capitals: 'strict' }, ['Paris'], ['paris', 'PARIS']],
    ['le Rhône', { capitals: 'strict', accents: 'loose' }, ['Le Rhone'], ['le rhône']],
    ['がっこう', { locale: 'ja', accents: 'loose' }, ['がっこう。'], ['かっこう', 'がつこう']],
  ]) {
    for (const typed of right) assert.equal(spelling(word, options).solve(typed).outcome, 'hit', typed);
    for (const typed of wrong) assert.equal(spelling(word, options).solve(typed).outcome, 'miss', typed);
  }
});

test('the keys of a spelling are the same for every word of a language', () => {
  const [one, other] = ['élève', 'chat'].map((word) => spelling(word, { locale: 'fr' }).state.keys);
  assert.deepEqual(one, other);
  assert.ok(one.some(({ letter }) => letter === 'é'));
});

test('tiles are the word’s letters out of order, and are placed from the first to the last', () => {
  check(({ letters, locale, seed }) => {
    const game = new HangmanGame(letters.join(''), { activity: 'tiles', locale, seed, lives: 99 });
    const tiles = game.state.keys.map(({ letter }) => letter);
    assert.deepEqual(tiles.toSorted(), letters.toSorted());
    if (new Set(letters).size > 1) assert.notDeepEqual(tiles, letters);
    for (const [index, letter] of letters.entries()) {
      const wrong = letters.slice(index).find((later) => later !== letter);
      if (wrong) assert.deepEqual([game.guess(wrong).outcome, game.guess(wrong).outcome], ['miss', 'repeat']);
      assert.equal(game.guess(letter).outcome, 'hit');
      assert.equal(game.state.keys.filter(({ state }) => state === 'unused').length, letters.length - index - 1);
    }
    assert.deepEqual([game.state.status, restored(game).state], ['won', game.state]);
  }, 150);
});

test('a typed letter takes the tile that is most like it', () => {
  const game = new HangmanGame('Été, Oslo', { activity: 'tiles' });
  assert.deepEqual(
    [...'xetéoslo'].map((letter) => game.guess(letter).outcome),
    ['invalid', ...Array(7).fill('hit')],
  );
  assert.equal(game.state.status, 'won');
});

test('another accepted answer is right in every activity, and is in no state', () => {
  for (const activity of ['guess', 'spell', 'tiles']) {
    const game = new HangmanGame({ text: 'colour', accept: ['color', '12'], note: 'US: color' }, { activity });
    assert.doesNotMatch(JSON.stringify(game.state), /colou?r/);
    assert.notEqual(game.solve('?').outcome, 'hit');
    assert.deepEqual([restored(game).solve('Color').outcome, game.solve('color').state.note], ['hit', 'US: color']);
  }
});

test('a hint hides its own word until the end, and no longer word', () => {
  for (const [text, hint, shown] of [
    ['owl', 'Owl, OWL and (owl), but no howl or owls.', '_, _ and (_), but no howl or owls.'],
    ["can't", 'I can’t swim.', 'I _ swim.'],
    ['été', 'L’été, il a tété.', 'L’_, il a tété.'],
    ['C++ (a)', 'Try c++ (a)!', 'Try _!'],
    ['나무', '나무가 크다', '_가 크다'],
    ['แมว', 'ฉันรักแมวมาก', 'ฉันรัก_มาก'],
    ['घर', 'मेरा घर और घरों', 'मेरा _ और घरों'],
    ['Hotel', 'hotel', 'hotel'],
  ]) {
    const game = new HangmanGame({ text, hint });
    assert.equal(game.state.hint, shown);
    game.giveUp();
    assert.equal(game.state.hint, hint);
  }
});

test('version 2 of a saved round opens whole', () => {
  const game = HangmanGame.restore(JSON.parse(readFileSync('test/fixtures/saved-game-v2.json', 'utf8')));
  const { activity, pattern, lives, note } = game.state;
  assert.deepEqual([activity, pattern, lives, note, game.save().word.id], ['spell', 'le v_lo', 2, 'm.', 4]);
  assert.deepEqual([game.solve('le Vélo').outcome, game.solve('la bicyclette').outcome], ['miss', 'hit']);
});
