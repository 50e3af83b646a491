import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { Scorm12API } from 'scorm-again';
import { newGame } from '../../maker/game.ts';
import { fingerprint } from '../../maker/scorm/fingerprint.ts';
import { Lesson } from '../../maker/scorm/lesson.ts';
import { Lms, timespan } from '../../maker/scorm/lms.ts';
import { readProgress, writeProgress } from '../../maker/scorm/progress.ts';
import { hash } from '../../src/core/random.ts';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/maker-${name}.json`, 'utf8'));
const GAME = newGame('es', [{ text: 'murciélago' }, { text: 'oso pardo' }, { text: 'cigüeña' }]);

let stored;
beforeEach(() => {
  stored = new Map();
  const value = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
});

/** A platform that, like Moodle, commits only what has changed, and loses it when offline while answering "true". */
function launch(game = GAME, saved = {}, faults = {}, { gameId = 'id', path = '/birds/' } = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON(saved);
  const platform = { isOnline: true, kept: {}, faults };
  const values = {};
  let changed = {};
  const calls = {
    LMSInitialize: () => api.LMSInitialize(''),
    LMSFinish: () => api.LMSFinish(''),
    LMSGetValue: (name) => api.LMSGetValue(name),
    LMSSetValue(name, value) {
      if (values[name] !== value) changed[name] = value;
      values[name] = value;
      return api.LMSSetValue(name, value);
    },
    LMSCommit() {
      if (platform.isOnline) Object.assign(platform.kept, changed);
      changed = {};
      return 'true';
    },
  };
  const lms = Lms.connect(Object.setPrototypeOf(faults, calls), () => platform.isOnline);
  const lesson = new Lesson(lms, game, gameId, path);
  const record = () => api.renderCMIToJSONObject().cmi;
  const leave = () => {
    lesson.saveClock();
    lms.finish();
    const { suspend_data, interactions } = record();
    return { suspend_data, interactions };
  };
  return {
    platform,
    lms,
    lesson,
    record,
    session: lesson.session,
    leave,
    interactions: () => Object.values(record().interactions),
  };
}

async function play(session, outcomes) {
  for (const wins of outcomes) {
    const round = session.state.round?.status === 'playing' ? session.game : await session.next();
    if (wins) round.solve(round.save().word.text);
    else round.giveUp();
  }
}

/** Suspend data keeps no move's time. */
const shown = (state) => ({ ...state, guesses: state.guesses.map(({ text }) => text) });

test('each word is one interaction, across a resume, and practice adds none', async () => {
  const first = launch();
  await play(first.session, [false, true]);
  const { session, interactions } = launch(GAME, first.leave());
  await play(session, [true]);
  const expected = session.state.results.map(({ text, won }) => [
    `word-${GAME.words.find((row) => row.text === text).key + 1}`,
    won ? 'correct' : 'wrong',
    text,
  ]);
  session.practise();
  await play(session, [true]);
  assert.deepEqual(
    interactions().map(({ id, result, correct_responses }) => [id, result, correct_responses[0].pattern]),
    expected,
  );
});

test('spelling resumes after a miss, and reports what was written', async () => {
  const game = { ...newGame('en', [{ text: 'colour', accept: ['color'] }]), activity: 'spell', lives: 3 };
  const first = launch(game);
  (await first.session.next()).solve('culler');
  const { session, interactions, record } = launch(game, first.leave());
  assert.deepEqual(shown(session.state.round), shown(first.session.state.round));
  session.game.solve('color');
  assert.deepEqual([interactions()[0].student_response, record().core.score.raw], ['culler, color', '100']);
  assert.deepEqual(Object.values(interactions()[0].correct_responses), [{ pattern: 'colour' }, { pattern: 'color' }]);
});

test('tiles resume in their order, with those that were placed', async () => {
  const game = { ...newGame('en', [{ text: 'Antarctica' }, { text: 'Anteater' }]), activity: 'tiles' };
  const first = launch(game);
  await play(first.session, [true]);
  const round = await first.session.next();
  for (const letter of 'atnt') round.guess(letter);
  assert.deepEqual(shown(launch(game, first.leave()).session.state.round), shown(round.state));
});

test('offline, values are held, and all arrive once the browser is online', async () => {
  const { platform, lms, session } = launch();
  platform.isOnline = false;
  await play(session, [true, false, true]);
  assert.deepEqual([lms.status, platform.kept['cmi.core.score.raw']], ['offline', undefined]);
  platform.isOnline = true;
  lms.commit();
  const names = ['core.score.raw', 'core.lesson_status', 'interactions.1.result', 'interactions.3.id'];
  assert.deepEqual(
    names.map((name) => platform.kept[`cmi.${name}`]),
    ['67', 'completed', 'wrong', undefined],
  );
  assert.equal(lms.status, 'sent');
});

const ANA = { core: { student_id: 'ana' } };
const SENT = ['core.score.raw', 'core.lesson_status', 'interactions.0.result', 'interactions.2.result', 'interactions.3.id'];
const sentTo = ({ platform }) => SENT.map((name) => platform.kept[`cmi.${name}`]);

/** Gives what the platform would have if it took values offline, as an app does. */
async function closeOffline(outcomes, saved = ANA) {
  const { platform, session, leave, record } = launch(GAME, saved);
  platform.isOnline = false;
  await play(session, outcomes);
  const left = leave();
  const { lesson_status, score } = record().core;
  return { ...left, core: { ...saved.core, lesson_status, score } };
}

test('results of a lesson that was closed offline go once, to the same learner and lesson only', async () => {
  await closeOffline([false, true, true]);
  const others = [
    launch(GAME, { core: { student_id: 'ben' } }),
    launch(GAME, {}),
    launch(GAME, ANA, {}, { gameId: 'other' }),
    launch(GAME, ANA, {}, { path: '/other-course/' }),
  ];
  for (const other of others) assert.deepEqual(sentTo(other), [undefined, 'incomplete', undefined, undefined, undefined]);
  assert.deepEqual(sentTo(launch(GAME, ANA)), ['67', 'completed', 'wrong', 'correct', undefined]);
  assert.deepEqual(launch(GAME, ANA).interactions(), []);
  assert.equal(stored.size, 0);
});

test('nothing is stored for a learner whom the platform does not name', async () => {
  await closeOffline([true], {});
  assert.equal(stored.size, 0);
});

test('a place that was left offline is resumed, unless the learner got further elsewhere', async () => {
  await closeOffline([true, false]);
  const resumed = launch(GAME, ANA);
  assert.deepEqual([resumed.session.state.results.map(({ won }) => won), resumed.interactions().length], [[true, false], 2]);

  const further = { ...ANA, ...resumed.leave() };
  await closeOffline([false]);
  const { session, interactions } = launch(GAME, further);
  assert.deepEqual([session.state.results.length, interactions().length], [2, 3]);
});

test('results that are sent late lower no score, and double nothing that had come through', async () => {
  await closeOffline([false, false, true]);
  const better = launch(GAME, { core: { ...ANA.core, lesson_status: 'completed', score: { raw: '100' } } });
  assert.equal(better.record().core.score.raw, '100');
  for (const outcomes of [[true], [true, true, false]]) {
    assert.equal(launch(GAME, await closeOffline(outcomes)).interactions().length, outcomes.length);
  }
});

test('version 1 unsent results are sent', async () => {
  for (const [key, record] of Object.entries(fixture('unsent-v1'))) stored.set(key, JSON.stringify(record));
  assert.deepEqual(sentTo(launch(GAME, ANA)), ['67', 'completed', 'wrong', 'correct', undefined]);
});

test('a call that throws or fails is tried again, and doubles nothing', async () => {
  for (const call of ['LMSCommit', 'LMSSetValue']) {
    for (const fault of [() => 'false', () => assert.fail('no answer')]) {
      const { platform, lms, session, interactions } = launch();
      platform.faults[call] = fault;
      await play(session, [true, true, true]);
      assert.equal(lms.status, 'failed');
      delete platform.faults[call];
      lms.commit();
      assert.deepEqual([lms.status, platform.kept['cmi.core.score.raw'], interactions().length], ['sent', '100', 3]);
    }
  }
});

test('a platform with no interactions still gets the score', async () => {
  const { platform, lms, session, interactions } = launch(GAME, {}, { LMSGetValue: () => '' });
  await play(session, [true, true, true]);
  assert.deepEqual([lms.status, platform.kept['cmi.core.score.raw'], interactions()], ['sent', '100', []]);
});

test('a resume keeps a time-out, the letters that were asked for, and the time that was spent', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const timed = { ...GAME, timeLimit: 30, reveals: 2 };
  const first = launch(timed);
  mock.timers.tick(31_000);
  first.session.game.checkTime();
  const round = await first.session.next();
  round.guess('z');
  round.revealLetter();
  mock.timers.tick(12_000);
  const { session } = launch(timed, first.leave());
  const moves = ({ guesses }) => guesses.map(({ kind, text }) => [kind, text]);
  assert.deepEqual(moves(session.state.round), moves(round.state));
  assert.deepEqual([session.state.number, session.state.results[0].won, session.game.checkTime()], [2, false, 18]);
});

test('a game has the name that version 1 suspend data gave it', () => {
  for (const packed of ['', fixture('link-v1').fragment]) assert.equal(fingerprint(packed), hash(packed).toString(36));
});

for (const version of [1, 2]) {
  test(`version ${version} suspend data is read, unless it is damaged or of another game`, () => {
    const { data, gameId, progress } = fixture(`progress-v${version}`);
    const expected = { elapsed: 0, ...progress };
    assert.deepEqual(readProgress(data, gameId, 10), expected);
    assert.deepEqual(readProgress(writeProgress(expected, gameId), gameId, 10), expected);
    assert.equal(readProgress(data, 'other', 10), undefined);
    assert.equal(readProgress(data, gameId, 9), undefined);
    for (const wrong of ['', `3${data.slice(1)}`, data.slice(0, 16), data.replace('.9.', '.1.'), `1.${gameId}.s.1.A.0.`]) {
      assert.equal(readProgress(wrong, gameId, 10), undefined, wrong);
    }
  });
}

for (const [version, move] of [
  [1, 'letter'],
  [2, 'reveal'],
]) {
  test(`version ${version} suspend data resumes with the words that its release dealt, and tells of no round again`, () => {
    const numbers = 'uno dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');
    const game = newGame(
      'es',
      numbers.map((text) => ({ text })),
    );
    const { data, gameId, progress } = fixture(`progress-v${version}`);
    const { session, interactions } = launch(game, { ...ANA, suspend_data: data }, {}, { gameId });
    const dealt = 'nueve seis siete ocho cinco dos doce diez tres'.split(' ');
    assert.deepEqual(
      session.state.results.map(({ id, text, won }) => [id, text, won]),
      dealt.map((text, round) => [numbers.indexOf(text), text, progress.results[round]]),
    );
    const { word, guesses } = session.game.save();
    assert.deepEqual([word.text, guesses.map(({ kind }) => kind)], ['once', ['letter', move]]);
    assert.deepEqual([session.owner, interactions()], ['ana', []]);
  });
}

test('suspend data fits 4,096 characters and keeps the score, however many rounds and moves there are', () => {
  for (const length of [0, 12_000, 500_000]) {
    const results = Array.from({ length }, (_, round) => round % 3 === 0);
    const data = writeProgress({ seed: 's', results, elapsed: 5000, moves: Array(98).fill(`=${'я'.repeat(200)}`) }, 'id');
    assert.ok(data.length <= 4096);
    const read = readProgress(data, 'id', length + 1).results;
    assert.deepEqual([read.length, read.filter(Boolean).length], [length, Math.ceil(length / 3)]);
    assert.deepEqual(read.slice(0, 12_000), results.slice(0, 12_000));
  }
});

test('a session time has two to four hour digits', () => {
  assert.deepEqual([0, 62_000, 3_599_700, 1e12].map(timespan), ['00:00:00', '00:01:02', '01:00:00', '9999:59:59']);
});

test('Learn reports each word once by its first try, and resumes among the words that came back', async () => {
  const game = { ...GAME, activity: 'learn' };
  const write = async ({ session }, slip) => {
    const { text } = (session.state.round?.status === 'playing' ? session.game : await session.next()).save().word;
    if (slip) session.solve(slip);
    session.solve(text);
    return text;
  };
  const first = launch(game);
  const asked = [await write(first, 'zzz'), await write(first), await write(first, 'zzz'), await write(first)];
  const second = launch(game, first.leave());
  assert.deepEqual([asked[3], await write(second)], [asked[0], asked[2]]);
  assert.deepEqual(
    second.interactions().map(({ result }) => result),
    ['wrong', 'correct', 'wrong'],
  );
  assert.equal(second.record().core.score.raw, '33');
});
