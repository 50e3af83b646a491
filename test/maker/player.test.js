import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import fc from 'fast-check';
import { newGame, withWords } from '../../maker/game.ts';
import { eachTryOnce } from '../../maker/homework/tries.ts';
import { contrast, legibleAccent, PAPER_COLOURS } from '../../maker/player/colours.ts';
import { PupilGame } from '../../maker/player/pupil-game.ts';

const KEY = 'hangman-elements-play:birds';
const words = ['owl', 'hen', 'jay', 'emu'].map((text) => ({ text }));
const GAME = { ...newGame('en', words), id: 'birds', purpose: 'homework' };

let stored;
const useStorage = (value) => Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
beforeEach(() => {
  stored = new Map();
  useStorage({ getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) });
});

function open(game = GAME, name = 'Ana') {
  const pupilGame = new PupilGame(game, () => {});
  pupilGame.giveName(name);
  return pupilGame;
}

/** The same tab again, or a copy of it.  */
const reload = (game = GAME) => new PupilGame(game, () => {}, 'Ana');

const wordOf = ({ session }) => session.game.save().word.text;
const keyOf = (text) => GAME.words.find((row) => row.text === text).key;
const edited = (text, to) => ({ ...GAME, words: GAME.words.map((row) => (row.text === text ? { ...row, text: to } : row)) });
const without = (text) => ({ ...GAME, words: GAME.words.filter((row) => row.text !== text) });

async function play(pupilGame, outcomes) {
  const played = [];
  for (const wins of outcomes) {
    const round = await pupilGame.session.next();
    played.push(wordOf(pupilGame));
    if (wins) round.solve(wordOf(pupilGame));
    else round.giveUp();
  }
  return played;
}

test('a reload comes back to the same move, and no image is stored', async () => {
  const image = `data:image/png;base64,${'A'.repeat(5000)}`;
  const game = { ...GAME, words: GAME.words.map((row) => ({ ...row, image })) };
  const pupilGame = open(game);
  await play(pupilGame, [true, false]);
  (await pupilGame.session.next()).guess('z');
  assert.deepEqual(reload(game).session.state, pupilGame.session.state);
  assert.equal(open(game).session.state.round.image, image);
  assert.doesNotMatch(stored.get(KEY), /data:/);
});

for (const version of [1, 2, 3]) {
  test(`a version ${version} record opens whole`, () => {
    stored.set(KEY, readFileSync(`test/fixtures/maker-place-v${version}.json`, 'utf8'));
    const { session, record } = open(GAME, 'Ben');
    assert.deepEqual([record.name, session.state.number, session.state.round.lives], ['Ben', 2, 6]);
    assert.deepEqual([record.handIns[0].name, record.handIns[0].results.length], ['Ana', 4]);
    assert.deepEqual(record.sent, [record.handIns[0].id]);
    assert.deepEqual([session.owner, session.state.results[0].id, session.game.save().word.id], ['Ben', 3, 0]);
  });
}

test('a version 3 record has a hand-in, a better try and a replay for one pupil', () => {
  stored.set(KEY, readFileSync('test/fixtures/maker-place-v3.json', 'utf8'));
  const { handIn, newTry, session, record } = open(GAME, 'Cai');
  const solved = ({ results }) => results.filter(({ won }) => won).length;
  assert.deepEqual([handIn, newTry, session.state].map(solved), [3, 4, 1]);
  assert.deepEqual(record.copied, [handIn.id]);
});

test('the place outlives a corrected, a removed and an added word', async () => {
  const pupilGame = open();
  const [first] = await play(pupilGame, [true, false]);
  (await pupilGame.session.next()).guess('z');
  const current = wordOf(pupilGame);
  const before = stored.get(KEY);
  const look = (game) => {
    const { number, total, round } = reload(game).session.state;
    stored.set(KEY, before);
    return [number, total, round?.status, round?.guesses.length];
  };
  assert.deepEqual(look(edited(first, 'swan')), [3, 4, 'playing', 1]);
  assert.deepEqual(look(edited(current, 'zebra')), [3, 4, 'playing', 0]);
  assert.deepEqual(look(without(first)), [2, 3, 'playing', 1]);
  assert.deepEqual(look(without(current)), [2, 3, undefined, undefined]);
  assert.deepEqual(look(withWords(GAME, [{ text: 'swan' }])), [3, 5, 'playing', 1]);

  const fixed = open(edited(first, 'swan'));
  fixed.session.game.solve(current);
  await play(fixed, [true]);
  assert.deepEqual(fixed.handIn.results.map(({ key }) => key).sort(), [0, 1, 2, 3]);
  assert.equal(fixed.handIn.results[0].key, keyOf(first));
});

test('a game with other words starts afresh, and keeps the old hand-in', async () => {
  await play(open(), [true, true, true, true]);
  const next = open({ ...GAME, words: GAME.words.map((row) => ({ ...row, text: `${row.text}s` })) });
  assert.deepEqual([next.session.state.results, next.handIn, next.record.handIns.length], [[], undefined, 1]);
});

test('a hand-in outlives a reload, practice, a replay and the next pupil', async () => {
  const pupilGame = open();
  const played = await play(pupilGame, [true, false, true, true]);
  const { handIn } = pupilGame;
  assert.deepEqual(
    handIn.results,
    played.map((text, index) => ({ key: keyOf(text), won: index !== 1, misses: 0, tries: index === 1 ? [] : [text] })),
  );
  pupilGame.session.practise();
  await play(pupilGame, [true]);
  assert.equal(pupilGame.newTry, undefined);
  await play(pupilGame, [true, true, true, true]);
  assert.deepEqual(open().handIn, handIn);

  pupilGame.handInNewTry();
  pupilGame.handInNewTry();
  pupilGame.startAsSomeoneElse();
  const next = open(GAME, 'Ben');
  assert.deepEqual([next.record.name, next.handIn, next.session.state.results], ['Ben', undefined, []]);
  assert.deepEqual([next.record.handIns.length, next.record.handIns[0]], [2, handIn]);
});

test('pupils who share a computer each keep their place, and see only their own hand-ins', async () => {
  const ana = open();
  await play(ana, [true, true, true, true]);
  const { handIn } = ana;
  const afresh = new PupilGame(GAME, () => {});
  assert.deepEqual([afresh.needsName, afresh.handIns], [true, []]);
  assert.equal(reload().needsName, false);

  const ben = open(GAME, 'Ben');
  await play(ben, [false]);
  assert.deepEqual(ben.handIns, []);
  ana.refresh();
  assert.ok(ana.needsName);
  ben.startAsSomeoneElse();
  assert.deepEqual(open(GAME, 'ANA').handIns, [handIn]);
  assert.deepEqual(open(GAME, 'ANA').handIn, handIn);
  assert.equal(open(GAME, 'ben').session.state.results.length, 1);
});

test('a round that is finished after another pupil has taken over in a second tab stays with its own pupil', async () => {
  const ana = open();
  await play(ana, [true, true, false]);
  await ana.session.next();
  const ben = open(GAME, 'Ben');
  await play(ben, [false]);
  ana.session.solve(wordOf(ana));
  assert.deepEqual([ben.record.name, ben.record.handIns, ben.record.place.played.length], ['Ben', [], 1]);
  const { name, results } = open().handIn;
  assert.deepEqual([name, results.map(({ won }) => won)], ['Ana', [true, true, false, true]]);
});

test('a result stays with its row when the teacher swaps two texts', async () => {
  const [first] = await play(open(), [false]);
  const other = first === 'owl' ? 'hen' : 'owl';
  const swap = { [first]: other, [other]: first };
  const next = open({ ...GAME, words: GAME.words.map((row) => ({ ...row, text: swap[row.text] ?? row.text })) });
  await play(next, [true, true, true]);
  assert.deepEqual(
    next.handIn.results.filter(({ won }) => !won).map(({ key }) => key),
    [keyOf(first)],
  );
});

test('play from before the game was homework is nobody’s hand-in', async () => {
  await play(open({ ...GAME, purpose: 'play' }), [true, true, true, true]);
  const { handIn, session } = open();
  assert.deepEqual([handIn, session.state.results], [undefined, []]);
});

test('words that are added after a hand-in lead to a new one', async () => {
  await play(open(), [true, true, true, true]);
  const pupilGame = open(withWords(GAME, [{ text: 'swan' }]));
  await play(pupilGame, [true]);
  assert.equal(pupilGame.handIn.results.length, 5);
});

const LONGER = withWords(GAME, [{ text: 'swan' }, { text: 'duck' }]);
const marksIn = (handIns) => eachTryOnce(handIns).map(({ results }) => results.map(({ key, won }) => [key, won]).sort());

test('whichever link she opens, and however she practises or replays, each word counts once, as she first played it', async () => {
  const step = fc.oneof({ arbitrary: fc.boolean(), weight: 5 }, fc.constantFrom(GAME, LONGER), fc.constantFrom(GAME, 'practise'));
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
    stored.clear();
    const first = new Map();
    let pupilGame = open();
    const answer = async (wins) => {
      const [text] = await play(pupilGame, [wins]);
      const { key } = LONGER.words.find((row) => row.text === text);
      if (!first.has(key)) first.set(key, wins);
    };
    for (const next of steps) {
      if (typeof next === 'boolean') await answer(next);
      else if (next !== 'practise') pupilGame = open(next);
      else if (pupilGame.session.state.finished) pupilGame.session.practise();
    }
    pupilGame = open(LONGER);
    for (let left = LONGER.words.length - first.size; left; left--) await answer(true);
    assert.equal(first.size, LONGER.words.length);
    assert.deepEqual(marksIn(pupilGame.record.handIns), [[...first].sort()]);
    assert.deepEqual(marksIn(pupilGame.record.handIns.toReversed()), [[...first].sort()]);
  });
  await fc.assert(property, { seed: 20, numRuns: 60 });
});

test('the old link keeps the guesses at an added word', async () => {
  await play(open(), [true, true, true, true]);
  (await open(LONGER).session.next()).guess('z');
  assert.ok(open().session.state.finished);
  assert.equal(open(LONGER).session.state.round.guesses.length, 1);
});

test('a pupil whose version 2 record holds her practice gets the added words', async () => {
  const pupilGame = open();
  await play(pupilGame, [true, false, true, true]);
  pupilGame.session.practise();
  await play(pupilGame, [true]);
  const { replay, ...record } = JSON.parse(stored.get(KEY));
  stored.set(KEY, JSON.stringify({ ...record, version: 2, place: replay }));
  assert.ok(open().session.state.practice);
  const later = open(LONGER);
  assert.deepEqual((await play(later, [true, true])).sort(), ['duck', 'swan']);
  assert.deepEqual(
    eachTryOnce(later.record.handIns).map(({ results }) => results.map(({ won }) => won)),
    [[true, false, true, true, true, true]],
  );
});

test('a better try waits through more play and a reload, and is handed in only when she asks', async () => {
  await play(open(), [false, false, true, true]);
  await play(open(), [true, true, true, false]);
  await play(open(), [false, false, false, false, true]);
  const pupilGame = reload();
  assert.equal(pupilGame.record.handIns.length, 1);
  pupilGame.handInNewTry();
  assert.deepEqual(
    eachTryOnce(pupilGame.handIns).map(({ results }) => results.filter(({ won }) => won).length),
    [2, 3],
  );
  assert.deepEqual([pupilGame.newTry, pupilGame.session.state.results.length], [undefined, 1]);
});

test('a game that nobody has played for 90 days is forgotten, unless it has homework that was not handed in', async ({
  mock,
}) => {
  const storage = { other: '{"version":1,"usedAt":0}' };
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  useStorage(Object.setPrototypeOf(storage, methods));
  mock.timers.enable({ apis: ['Date'] });
  const all = [false, true, true, true];
  const begin = async (id, outcomes, way, fields) => {
    const pupilGame = open({ ...GAME, id, ...fields });
    await play(pupilGame, outcomes);
    if (way) pupilGame.mark(way, pupilGame.handIn.id);
    return pupilGame;
  };
  await begin('play', [true], undefined, { purpose: 'play' });
  await begin('sent', all, 'sent');
  await begin('copied', all, 'copied');
  await begin('begun', [true]);
  (await begin('finished', all)).startAsSomeoneElse();
  await begin('better', [...all, true, true, true, true], 'sent');
  for (const id of ['summer', 'autumn']) {
    mock.timers.tick(50 * 24 * 60 * 60 * 1000);
    await begin(id, all, 'sent');
  }
  assert.deepEqual(
    Object.keys(storage).map((key) => key.replace(/.*:/, '')),
    ['other', 'begun', 'finished', 'better', 'summer', 'autumn'],
  );
});

test('a tab that is behind overwrites nothing, and makes no second hand-in', async () => {
  const one = open();
  await play(one, [true, true, true]);
  await one.session.next();
  const other = reload();
  one.session.game.solve(wordOf(one));
  other.session.game.giveUp();
  assert.deepEqual(other.session.state, one.session.state);
  assert.deepEqual(open().record.handIns, [one.handIn]);
});

test('blocked, full, damaged or newer storage does not stop the homework', async () => {
  const finishes = async () => {
    const pupilGame = open();
    await play(pupilGame, [true, true, true, true]);
    assert.equal(pupilGame.handIn.results.length, 4);
    return pupilGame;
  };
  for (const text of ['{', 'null', '{"version":1}', '{"version":1,"name":"","handIns":[null],"sent":[],"place":7}']) {
    stored.set(KEY, text);
    assert.ok((await finishes()).isStored);
  }
  stored.set(KEY, '{"version":4}');
  await finishes();
  assert.equal(stored.get(KEY), '{"version":4}');
  for (const storage of [undefined, { getItem: () => null, setItem: () => assert.fail('full') }]) {
    useStorage(storage);
    assert.equal((await finishes()).isStored, false);
  }
});

test('any accent stands out on any paper, and carries legible text', () => {
  assert.equal(contrast('#767676', '#ffffff').toFixed(2), '4.54');
  const levels = ['00', '33', '66', '77', '99', 'cc', 'ff'];
  for (const chosen of levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)))) {
    for (const paper of ['auto', ...Object.keys(PAPER_COLOURS)]) {
      const { accent, text } = legibleAccent({ accent: chosen, paper });
      assert.ok(contrast(accent, text) >= 4.5, `text on ${chosen}`);
      for (const name of paper === 'auto' ? ['white', 'night'] : [paper]) {
        assert.ok(contrast(accent, PAPER_COLOURS[name].background) >= 3, `${chosen} on ${name}`);
      }
    }
  }
  assert.equal(legibleAccent({ accent: '#5b5fe8', paper: 'auto' }).accent, '#5b5fe8');
});
