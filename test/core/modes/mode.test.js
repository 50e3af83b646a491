import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';

const copy = (session) => JSON.parse(JSON.stringify(session.save()));
const win = (session) => session.solve(session.game.save().word.text);

const WORDS = ['owl', 'hen', 'hare', 'zebra', 'badger', 'penguin', 'flamingo'];
const ladder = {
  name: 'ladder',
  total: 5,
  deal: (results, source) => source.next({ minLength: 3 + results.length, maxLength: 3 + results.length }),
  isOver: (results) => results.some(({ won }) => !won),
};
const BANKS = [
  { id: 1, text: 'bank', hint: 'of a river' },
  { id: '1', text: 'bank', hint: 'for money' },
  { id: 0, text: 'bank', hint: 'to tilt' },
];

test('a mode deals, counts and ends the same however often it is restored', async () => {
  const steps = fc.array(fc.constantFrom('win', 'win', 'win', 'reload', 'reload', 'lose'), { maxLength: 12 });
  const property = fc.asyncProperty(steps, async (steps) => {
    let session = new Session(WORDS, { mode: ladder });
    await session.next();
    for (const step of steps) {
      const before = session.state;
      if (step === 'reload') {
        session = Session.restore(WORDS, copy(session), { mode: ladder });
        assert.deepEqual(session.state, before);
      } else if (!before.finished) {
        assert.equal(before.round.slots.length, 3 + before.results.length);
        if (step === 'win') win(session);
        else session.game.giveUp();
        assert.equal(session.state.finished, step === 'lose' || before.number === 5);
        if (!session.state.finished) await session.next();
      }
      assert.equal(session.state.total, 5);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a save opens only in its own mode', () => {
  const saved = copy(new Session(WORDS, { mode: ladder }));
  for (const mode of [undefined, { name: 'other' }, { ...ladder, setup: 1 }])
    assert.throws(() => Session.restore(WORDS, saved, { mode }), { code: 'invalid-save', message: /Pass its mode/ });
});

test('a mode with no deal repeats no word, takes the total of `rounds`, and its rules beat the session’s', async () => {
  const mode = { name: 'hard', rules: { lives: 2 } };
  let session = new Session(WORDS, { mode, rounds: 'all', lives: 9 });
  while (!session.state.finished) {
    assert.equal((await session.next()).state.lives, 2);
    win(session);
    session = Session.restore(WORDS, copy(session), { mode });
  }
  assert.deepEqual(session.state.results.map(({ text }) => text).sort(), WORDS.toSorted());
});

test('words with one text and different ids are played, saved and practised apart, and no round shows an id', async () => {
  let session = new Session(BANKS, { rounds: 'all' });
  assert.equal(new WordList([...BANKS, BANKS[0]]).size, 3);
  for (let series = 0; series < 2; series++) {
    do {
      const { state } = await session.next();
      assert.equal('id' in state, false);
      session.game.giveUp();
      assert.equal(session.state.results.at(-1).id, BANKS.find(({ hint }) => hint === state.hint).id);
      session = Session.restore(BANKS, copy(session));
    } while (!session.state.finished);
    assert.equal(new Set(session.state.results.map(({ id }) => id)).size, 3);
    session.practise();
  }
  assert.deepEqual([session.state.total, session.state.practice], [3, true]);
});

test('a session’s moves never throw, and a result keeps each answer as it was written', async () => {
  const session = new Session(['zebra']);
  assert.equal(session.guess('z').outcome, 'over');
  await session.next();
  assert.deepEqual(session.guess('z'), { outcome: 'hit', state: session.state.round });
  const resume = session.pause();
  assert.equal(session.solve('zebra').outcome, 'invalid');
  resume();
  assert.deepEqual([session.solve('Zerba').outcome, session.solve('ZEBRA').outcome], ['miss', 'hit']);
  assert.deepEqual(session.state.results[0].tries, ['Zerba', 'ZEBRA']);
});

test('a stopped series takes no more moves or time, also once it is restored', async () => {
  let time = 0;
  const now = () => time;
  const first = new Session(['zebra'], { now });
  await first.next();
  time = 2000;
  first.stop();
  const session = Session.restore(['zebra'], copy(first), { now });
  time = 9000;
  assert.deepEqual([session.guess('z').outcome, session.elapsed, session.state.finished], ['over', 2000, true]);
});

test('a source that returns nothing is told so', async () => {
  const error = { code: 'unplayable-word', message: /No word was given/ };
  for (const nothing of [undefined, null, '', {}]) {
    await assert.rejects(new Session({ next: () => nothing }).next(), error);
    await assert.rejects(HangmanGame.from({ next: async () => nothing }), error);
  }
});

test('version 2 of a save opens whole', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/saved-session-v2.json', 'utf8'));
  const session = Session.restore(BANKS, saved, { mode: { name: 'cards', keepsMoves: true }, now: () => 0 });
  const [{ id, tries, round }] = session.state.results;
  assert.deepEqual([session.owner, id, tries, round.guesses.length], ['p1', saved.played[0].word.id, ['bunk', 'bank'], 2]);
  // Its rounds are written again in the present version.
  const fields = (save) => JSON.parse(JSON.stringify(save, (name, value) => (name === 'version' ? undefined : value)));
  assert.deepEqual(fields(session.save()), fields(saved));
});
