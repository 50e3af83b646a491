import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRandom } from '../../../src/core/random.ts';
import { MindReader } from '../../../src/core/solver/mind-reader.ts';
import { playOpponent } from '../../../src/core/solver/opponent.ts';
import { review } from '../../../src/core/solver/review.ts';
import { Solver } from '../../../src/core/solver/solver.ts';
import { HangmanGame, WordList } from '../../../src/index.ts';
import { forAll, refuses } from '../../support/checks.js';

const keysOf = (word, options) => new HangmanGame(word, options).state.keys.map(({ letter }) => letter).join('');
const between = (first, last) =>
  fc.integer({ min: first.charCodeAt(0), max: last.charCodeAt(0) }).map((code) => String.fromCharCode(code));
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));
const wordOf = (unit) => fc.array(unit, { minLength: 1, maxLength: 6 }).map((units) => units.join(''));

const SCRIPTS = {
  Korean: {
    word: wordOf(between('가', '힣')),
    keys: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ',
    list: ['사과', '학교', '바다', '나무', '구름', '의자', '토끼', '딸기', '돼지', '가방'],
  },
  Japanese: {
    word: wordOf(fc.oneof(between('ぁ', 'ゖ'), between('ァ', 'ヺ'), joined(between('ｦ', 'ﾝ'), fc.constantFrom('', 'ﾞ')))),
    keys: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー',
    list: ['りんご', 'さくら', 'ケーキ', 'きって', 'バナナ', 'めがね', 'でんわ', 'くるま', 'たまご', 'テレビ'],
  },
  Hindi: {
    word: wordOf(fc.oneof(between('अ', 'ऋ'), between('ऍ', 'औ'), joined(between('क', 'ह'), fc.constantFrom('', ...'ािीुेों़्')))),
    keys: 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह',
    list: ['बिल्ली', 'कुत्ता', 'किताब', 'लड़का', 'मछली', 'कमरा', 'स्कूल', 'बादल', 'सूरज', 'औरत'],
  },
  Thai: {
    word: wordOf(fc.oneof(between('เ', 'ไ'), joined(between('ก', 'ฮ'), fc.constantFrom('', '้ำ', ...'ะัาำิีุู่้์')))),
    keys: 'กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาเแโใไ',
    list: ['แมว', 'ช้าง', 'บ้าน', 'ปลา', 'ข้าว', 'เสือ', 'หมา', 'ดาว', 'เด็ก', 'น้ำตก'],
  },
};

function played(word, letters, options) {
  const game = new HangmanGame(word, { lives: 99, ...options });
  for (const letter of letters) game.guess(letter);
  return game;
}

for (const [name, { word, keys, list }] of Object.entries(SCRIPTS)) {
  const locale = fc.constantFrom('en', 'ko', 'ja', 'hi', 'th', 'ru');
  const someKeys = fc.shuffledSubarray([...keys]);

  test(`${name}: every word gets the same keys in any locale, has no letter on show, and is won with them`, () => {
    forAll(word, locale, (text, locale) => {
      assert.equal(keysOf(text, { locale }), keys);
      assert.match(new HangmanGame(text, { locale }).state.pattern, /^_+$/);
      assert.equal(played(text, keys, { locale }).state.pattern, text.normalize());
      assert.equal(new HangmanGame(text, { locale }).solve(text.normalize('NFD')).outcome, 'hit');
      assert.equal(new WordList([text]).next({ minLength: played(text, '').state.slots.length }).text, text.normalize());
    });
  });

  test(`${name}: a save restores exactly`, () => {
    forAll(word, someKeys, fc.constantFrom(undefined, 'first', 'both'), (text, letters, given) => {
      const game = played(text, letters.slice(0, 12), { given, seed: 1, now: () => 0 });
      game.revealLetter();
      const restored = HangmanGame.restore(JSON.parse(JSON.stringify(game.save())), { now: () => 0 });
      assert.deepEqual(restored.state, game.state);
      assert.deepEqual(restored.save(), game.save());
    });
  });

  test(`${name}: the solver wins its own list, and reviews each round`, () => {
    const solver = new Solver(list);
    for (const text of list) {
      const game = new HangmanGame(text, { lives: list.length });
      while (game.state.status === 'playing') assert.match(game.guess(solver.suggest(game.state)).outcome, /hit|miss/);
      assert.equal(game.state.status, 'won', text);
      for (const { guess, suggestion } of review(solver, game.state))
        assert.deepEqual(suggestion, { text: guess.text, outcome: guess.outcome });
    }
  });

  test(`${name}: the computer makes a move that counts on each turn of a duel`, () => {
    const solver = new Solver(list);
    forAll(fc.oneof(word, fc.constantFrom(...list)), fc.constantFrom('easy', 'hard'), (text, strength) => {
      const game = played(text, '');
      const random = createRandom(text);
      for (let turns = 1; game.state.status === 'playing'; turns++) {
        playOpponent(game, game.state, solver, strength, random);
        assert.equal(game.state.guesses.length, turns);
      }
      assert.equal(game.state.status, 'won');
    });
  });

  test(`${name}: the solver offers an unused key for a word that it does not know`, () => {
    const solver = new Solver(list);
    forAll(word, someKeys, (text, letters) => {
      const game = played(text, letters);
      if (game.state.status === 'playing') assert.match(game.guess(solver.suggest(game.state)).outcome, /hit|miss/);
    });
  });
}

test('a Hangul syllable shows its found jamo in place until it is complete', () => {
  const slotAfter = (letters) => played('꽹이', letters).state.slots[0];
  assert.deepEqual(slotAfter('ㄴ'), { state: 'hidden' });
  assert.deepEqual(slotAfter('ㄱ'), { state: 'hidden', parts: ['ㄲ', '', ''] });
  assert.deepEqual(slotAfter('ㅇㅗㅣ'), { state: 'hidden', parts: ['', 'ㅗㅣ', 'ㅇ'] });
  assert.deepEqual(slotAfter('ㅗㅏㅣ'), { state: 'hidden', parts: ['', 'ㅙ', ''] });
  assert.deepEqual(slotAfter('ㅗㅏㅣㄱㅇ'), { state: 'found', text: '꽹' });
  assert.equal(played('사과', 'ㅅㅏ').state.pattern, '사_');
});

test('Korean words that differ in unused jamo have the same state', () => {
  const stateOf = (word) => played(word, 'ㄱㅏㅇ', { now: () => 0 }).state;
  for (const word of ['간', '갈', '갚', '괄', '개', '값']) assert.deepEqual(stateOf(word), stateOf('감'), word);
});

test('a compound jamo tries its keys one at a time, and a syllable is no letter', () => {
  const game = new HangmanGame('개미');
  assert.deepEqual(
    [...'개ㅐㅐㅐㄲ'].map((letter) => game.guess(letter).outcome),
    ['invalid', 'hit', 'hit', 'repeat', 'hit'],
  );
  assert.equal(game.state.pattern, '개_');
});

test('given and revealed letters are single jamo, and never the last', () => {
  assert.deepEqual(
    new HangmanGame('한글', { given: 'both' }).state.slots.map(({ parts }) => parts),
    [
      ['ㅎ', '', ''],
      ['', '', 'ㄹ'],
    ],
  );
  const game = new HangmanGame('물');
  assert.deepEqual(
    [1, 2, 3].map(() => game.revealLetter().outcome),
    ['hit', 'hit', 'invalid'],
  );
});

test('a key brings every form that is under it', () => {
  const cases = [
    ['がっこう', 'かつ', 'がっ__'],
    ['パーティー', 'ハイー', 'パー_ィー'],
    ['ｶﾞﾗｽ', 'が', 'ｶﾞ__'],
    ['食べる', 'へ', '食べ_'],
    ['बिल्ली', 'ल', '_ल्ली'],
    ['क्षमा', 'ष', '_ष_'],
    ['ज़मीन', 'ज', 'ज़__'],
    ['ऑटो', 'आ', 'ऑ_'],
    ['น้ำแข็ง', 'นแ', 'น้ำแ__'],
    ['เด็กๆ', 'ด', '_ด็_ๆ'],
  ];
  for (const [word, letters, pattern] of cases) assert.equal(played(word, letters).state.pattern, pattern);
  assert.equal(new HangmanGame('क्षमा').guess('क्ष').outcome, 'invalid');
});

test('a whole word may be typed in another form, but another word is a miss', () => {
  const cases = [
    ['사과', 'ㅅㅏㄱㅗㅏ', 'hit'],
    ['딸', '달', 'miss'],
    ['사과', '바나나', 'invalid'],
    ['ケーキ', 'けーき', 'hit'],
    ['ガラス', 'ｶﾞﾗｽ', 'hit'],
    ['かぎ', 'かき', 'miss'],
    ['食べる', 'べる', 'hit'],
    ['ज़मीन', 'जमीन', 'hit'],
    ['चाँद', 'चांद', 'hit'],
    ['काम', 'कम', 'miss'],
    ['ข้าว', 'ขาว', 'miss'],
    ['ทำ', 'ท\u0e4d\u0e32', 'hit'],
    ['น้ำ', 'น\u0e4d\u0e49\u0e32', 'hit'],
    ['น้ำ', 'น\u0e49\u0e4d\u0e32', 'hit'],
    ['น\u0e4d\u0e49\u0e32', 'น้ำ', 'hit'],
    ['น้ำ', 'น\u0e4d\u0e32', 'miss'],
  ];
  for (const [word, attempt, outcome] of cases) assert.equal(new HangmanGame(word).solve(attempt).outcome, outcome, attempt);
});

test('an alphabet means only its own letters, even when it has the built-in keys', () => {
  const game = played('ねっコ', 'ね', { alphabet: SCRIPTS.Japanese.keys });
  assert.deepEqual(
    game.state.slots.map(({ state }) => state),
    ['found', 'plain', 'plain'],
  );
  assert.deepEqual(HangmanGame.restore(game.save()).state, game.state);
  assert.equal(played('사과', '사', { alphabet: '사과나' }).state.pattern, '사_');
});

test('Chinese characters alone are refused with advice', () => {
  const advice = /Chinese characters \(kanji\).*reading/;
  refuses(() => new HangmanGame('学校', { locale: 'ja' }), 'unplayable-word', advice);
  refuses(() => new WordList(['学校', '你好']), 'empty-list', advice);
  const [warning] = new WordList(['ねこ', '犬']).warnings;
  assert.equal(warning.code, 'unplayable');
  assert.match(warning.message, advice);
});

test('the mind reader finds a Korean word from the syllables that hold each jamo', () => {
  const reader = new MindReader(new Solver(SCRIPTS.Korean.list), 2, { locale: 'ko' });
  const syllables = ['ㄷㅗㅏㅣ', 'ㅈㅣ'];
  while (reader.state.letter) reader.answer([0, 1].filter((place) => syllables[place].includes(reader.state.letter)));
  assert.deepEqual([reader.state.round.status, reader.state.round.pattern], ['won', '돼지']);
  assert.deepEqual(reader.check('돼지'), {});
  assert.equal(reader.check('사과').fault, 'letter');
});

test('a stored Korean round, which names no alphabet, opens whole', () => {
  const { state } = HangmanGame.restore(JSON.parse(readFileSync('test/fixtures/saved-game-korean-v1.json', 'utf8')));
  assert.deepEqual([state.pattern, state.lives, state.slots[0].parts], ['_지', 6, ['', 'ㅣ', '']]);
});
