import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { pack } from '../../maker/format/pack.js';
import { newGame, newGameId, withWords } from '../../maker/game.js';
import { handInLink } from '../../maker/homework/hand-in.js';
import { mergeBackup, readBackup, writeBackup } from '../../maker/library/backup.js';
import { handInsInFile } from '../../maker/library/chat-file.js';
import { openTables } from '../../maker/library/database.js';
import { Draft } from '../../maker/library/draft.js';
import { withClassEdit } from '../../maker/library/merge/history.js';
import { mergeContents } from '../../maker/library/merge/merge-contents.js';
import { openBrought } from '../../maker/library/open.js';
import { edited } from '../../maker/library/saved-lists.js';
import { Library } from '../../maker/library/store.js';
import { listOf } from '../../maker/list.js';
import { asHandedOut } from '../../maker/rules.js';

globalThis.document = { documentElement: { lang: 'en' } };
globalThis.location = { href: 'http://localhost/maker.html' };

const EMPTY = { lists: [], classes: [], handIns: [] };
const GAME = {
  ...newGame(
    'en',
    ['apple', 'house', 'river'].map((text) => ({ text })),
  ),
  id: 'week',
  title: 'Week',
};
const START = {
  ...EMPTY,
  lists: [{ list: listOf(GAME, 1), editedAt: 1 }],
  classes: [{ id: 'c', name: '4b', pupils: [{ name: 'Ana' }] }],
};

const load = (mine, theirs) => mergeContents(mine, readBackup(writeBackup(theirs))).contents;
const main = ({ lists }) => lists.find(({ list }) => list.id === 'week').list;
const texts = ({ words }) => words.map(({ text }) => text);
const byId = (one, other) => (one.id < other.id ? -1 : 1);
const libraryIn = (name = newGameId()) => new Library(openTables(name));
const said = (outcome) => outcome.message().filter(Boolean).join(' ');
const linkOf = (game) => `http://localhost/play.html#${pack(asHandedOut(game))}`;
const setRow = (key, fields) => (list) => ({
  ...list,
  words: list.words.map((row) => (row.key === key ? { ...row, ...fields } : row)),
});
const dropRow = (key) => (list) => ({ ...list, words: list.words.filter((row) => row.key !== key) });
const adding = (text) => (list) => withWords(list, [{ text }]);
const setFirst = (fields) => (list) => ({
  ...list,
  assignments: list.assignments.map((each, index) => (index ? each : { ...each, ...fields })),
});
const handInOf = (id, { key, text }) => ({
  id,
  gameId: 'week',
  name: 'Ana',
  at: 1,
  results: [{ key, won: true, misses: 0, tries: [text] }],
});

/** All that she can see of a library. */
const seen = ({ lists, classes, handIns }) =>
  JSON.parse(
    JSON.stringify({
      lists: lists.map(({ list }) => ({ ...list, nextKey: 0 })).sort(byId),
      classes: classes.map((each) => ({ ...each, history: undefined })).sort(byId),
      handIns: [...handIns].sort(byId),
    }),
  );

let clock = 1;

/** An earlier release kept no history. */
function edit(contents, change, hasHistory = true) {
  const next = (saved) => ({
    ...(hasHistory ? edited(saved, change(saved.list)) : { list: change(saved.list) }),
    editedAt: ++clock,
  });
  return { ...contents, lists: contents.lists.map((saved) => (saved.list.id === 'week' ? next(saved) : saved)) };
}

const KINDS = ['add', 'hint', 'drop', 'move', 'title', 'assign', 'unassign', 'choose', 'pupil', 'leave', 'hand in', 'load'];
const steps = (kinds) =>
  fc.array(fc.record({ device: fc.nat(1), kind: fc.constantFrom(...kinds), place: fc.nat(9) }), { maxLength: 30, size: 'max' });

/** Plays the steps on two devices, and notes what each did. Every text that is written is unlike any other. */
function play(script, devices, hasHistory = true) {
  const log = { added: [], dropped: [], hints: [] };
  script.forEach(({ device, kind, place }, index) => {
    const own = devices[device];
    const { words, assignments } = main(own);
    const row = words[place % words.length];
    const text = `${index}x${index}y${index}`;
    const change = (how) => (devices[device] = edit(own, how, hasHistory));
    const setPupils = (pupils) =>
      (devices[device] = { ...own, classes: [withClassEdit(own.classes[0], { ...own.classes[0], pupils })] });
    const actions = {
      add: () => change(adding(text)) && log.added.push(text),
      hint: () =>
        row && change(setRow(row.key, { hint: text })) && log.hints.push({ word: row.text, hint: text, replaced: row.hint }),
      drop: () => row && change(dropRow(row.key)) && log.dropped.push(row),
      move: () => row && change((list) => ({ ...list, words: [row, ...words.filter((other) => other !== row)] })),
      title: () => change(setFirst({ title: text })),
      assign: () => change((list) => ({ ...list, assignments: [...assignments, { ...assignments[0], id: text, keys: [] }] })),
      unassign: () =>
        assignments.length > 1 &&
        change((list) => ({ ...list, assignments: assignments.filter((_, at) => at !== place % assignments.length) })),
      choose: () =>
        row && change(setFirst({ keys: [...new Set([...(assignments[0].keys ?? []), row.key])].sort((a, b) => a - b) })),
      pupil: () => setPupils([...own.classes[0].pupils, { name: text }]),
      leave: () => setPupils(own.classes[0].pupils.slice(1)),
      'hand in': () => row && (devices[device] = { ...own, handIns: [...own.handIns, handInOf(text, row)] }),
      load: () => (devices[device] = load(own, devices[1 - device])),
    };
    actions[kind]();
  });
  return log;
}

function assertSettles([home, school]) {
  const merged = load(home, school);
  assert.deepEqual(seen(load(merged, school)), seen(merged), 'a second load adds nothing');
  assert.deepEqual(seen(load(school, home)), seen(merged), 'either order gives the same');
  assert.deepEqual(seen(load(school, merged)), seen(merged), 'the other device takes the result');
  const rows = new Map(main(merged).words.map(({ key, text }) => [key, text]));
  for (const { results } of merged.handIns) {
    const [{ key, tries }] = results;
    assert.equal(rows.get(key) ?? tries[0], tries[0], 'a result is on no other word');
    if (texts(main(merged)).includes(tries[0])) assert.ok(rows.has(key), 'a result is on its word');
  }
  return merged;
}

const RUNS = { seed: 20, numRuns: Number(process.env.RUNS ?? 150) };

test('two devices settle on one library, and lose no edit and no deletion', () => {
  const property = fc.property(steps(KINDS), (script) => {
    const devices = [START, load(EMPTY, START)];
    const { added, dropped, hints } = play(script, devices);
    const merged = assertSettles(devices);
    const words = texts(main(merged));
    const allHints = merged.lists.flatMap(({ list }) => list.words.map(({ hint }) => hint));
    const isDropped = (word) => dropped.some(({ text }) => text === word);
    assert.equal(new Set(words).size, words.length);
    for (const word of added) assert.ok(isDropped(word) || words.includes(word));
    for (const { text } of dropped) assert.ok(hints.some(({ word }) => word === text) || !words.includes(text));
    for (const { hint } of hints) {
      const wasSeenOff = hints.some(({ replaced }) => replaced === hint) || dropped.some((row) => row.hint === hint);
      assert.ok(wasSeenOff || allHints.includes(hint), hint);
    }
  });
  fc.assert(property, RUNS);
});

test('old data that gave one key to two words keeps both, each with its results', () => {
  const property = fc.property(steps(['add', 'hand in', 'move', 'title']), (script) => {
    const devices = [START, START];
    const { added } = play(script, devices, false);
    assert.deepEqual(texts(main(assertSettles(devices))).sort(), [...texts(GAME), ...added].sort());
  });
  fc.assert(property, RUNS);
});

test('a word fixed at school and a name given at home are both kept, with no copy, through later backups', () => {
  let school = edit(load(EMPTY, START), setRow(0, { text: 'apples' }));
  let home = load(edit(START, setFirst({ title: 'Fruit' })), school);
  school = edit(edit(school, setRow(0, { text: 'applet' })), dropRow(1));
  home = load(load(home, school), START);
  assert.deepEqual([home.lists.length, main(home).assignments[0].title, texts(main(home))], [1, 'Fruit', ['applet', 'river']]);
});

test('a field that was changed twice gives one copy, and an edit outlives a deletion', () => {
  const school = edit(edit(load(EMPTY, START), setRow(0, { hint: 'red' })), setRow(1, { hint: 'home' }));
  const home = edit(edit(START, setRow(0, { hint: 'green' })), dropRow(1));
  const { lists } = load(home, school);
  assert.deepEqual(
    lists.map(({ list }) => [list.assignments[0].title, ...list.words.map(({ hint }) => hint)]),
    [
      ['Week', 'green', 'home', undefined],
      ['Week (2)', 'red', 'home', undefined],
    ],
  );
});

test('a deleted assignment stays deleted, unless it has results', () => {
  const both = edit(START, (list) => ({ ...list, assignments: [...list.assignments, { ...list.assignments[0], id: 'test' }] }));
  const home = edit(both, (list) => ({ ...list, assignments: list.assignments.slice(1) }));
  const ids = (school) => main(load(home, school)).assignments.map(({ id }) => id);
  assert.deepEqual(ids(both), ['test']);
  assert.deepEqual(ids({ ...both, handIns: [handInOf('h', GAME.words[0])] }), ['week', 'test']);
});

test('a version 3 backup opens whole', () => {
  const json = readFileSync('test/fixtures/maker-backup-v3.json', 'utf8');
  assert.deepEqual(JSON.parse(writeBackup(readBackup(json))), JSON.parse(json));
});

test('an old backup that differs says that it cannot tell which is newer', async () => {
  const library = libraryIn();
  await library.add(GAME);
  const games = [{ game: setRow(0, { text: 'apples' })(GAME), editedAt: 1 }];
  const outcome = await openBrought(
    library,
    JSON.stringify({ format: 'hangman-elements-backup', version: 2, games, handIns: [] }),
  );
  assert.match(said(outcome), /both are kept.*does not say which is newer/);
  assert.deepEqual(
    (await library.games()).map(({ words }) => words[0].text),
    ['apple', 'apples'],
  );
});

test('a backup shows its progress, and one that fails half way leaves nothing', async () => {
  const library = libraryIn();
  const backup = { ...START, handIns: Array.from({ length: 600 }, (_, index) => handInOf(`h${index}`, GAME.words[0])) };
  await assert.rejects(mergeBackup(library, backup, () => assert.fail('The device is full.')));
  assert.deepEqual(await library.contents(), EMPTY);
  const shares = [];
  await openBrought(library, writeBackup(backup), ({ progress }) => shares.push(Math.round(progress * 10)));
  assert.deepEqual(shares, [0, 4, 8]);
  assert.equal(await library.countHandIns(), 600);
});

test('a newer link updates a saved game when she asks, and an older one cannot', async () => {
  const library = libraryIn();
  await openBrought(library, linkOf(GAME));
  assert.equal((await openBrought(library, linkOf(GAME))).message, undefined);
  await library.update('week', (game) => adding('mine')({ ...game, title: 'Fruit' }));
  const newer = adding('theirs')(dropRow(1)(setRow(0, { text: 'apples' })(GAME)));
  const offer = await openBrought(library, linkOf(newer));
  assert.equal((await library.game('week')).words[0].text, 'apple');
  assert.equal(said(await offer.update()), 'Your game is updated.');
  const games = await library.games();
  assert.deepEqual(
    games.map((game) => [game.title, ...texts(game).sort()]),
    [['Fruit', 'apples', 'mine', 'river', 'theirs']],
  );
  for (const game of [GAME, newer]) assert.equal((await openBrought(library, linkOf(game))).update, undefined);
});

test('new homework opens for editing only in a library that has it', async () => {
  const library = libraryIn();
  const homework = { ...GAME, purpose: 'homework' };
  const link = linkOf({ ...homework, pupils: ['Ana'] });
  const refusal = await openBrought(library, link);
  assert.match(said(refusal), /only its teacher/);
  assert.equal(refusal.playLink.split('#')[0], 'http://localhost/play.html');
  assert.deepEqual(await library.games(), []);
  assert.deepEqual(await openBrought(library, `#${pack(homework)}`), { hash: '#game/week' });
  assert.deepEqual(await openBrought(library, link), { hash: '#game/week' });
});

test('a hand-in for no game here is said to be for the teacher, and is kept', async () => {
  const library = libraryIn();
  assert.match(
    said(await openBrought(library, handInLink(handInOf('one', GAME.words[0]), ''))),
    /^This hand-in is for your teacher/,
  );
  await library.add(GAME);
  assert.equal(said(await openBrought(library, handInLink(handInOf('two', GAME.words[0]), ''))), '1 new hand-in.');
  assert.equal((await library.handIns('week')).length, 2);
});

test('a long chat gives each hand-in once, wherever it lies', async () => {
  const places = [10, 1_999_990, 2_100_000, 2_199_990, 5_500_000];
  const handIns = places.map((place) => handInOf(`at${place}`, GAME.words[0]));
  const chat = places.reduce((text, place, index) => `${text.padEnd(place, 'see you ')} ${handInLink(handIns[index], '')} `, '');
  assert.deepEqual(await handInsInFile(new Blob([chat])), { handIns, cutOff: 0 });
});

test('two tabs that each add a row and type in it keep both, and the same word once', async () => {
  await libraryIn('tabs').add(GAME);
  const drafts = [0, 1].map(() => new Draft('week', { library: libraryIn('tabs'), onChange() {} }));
  const syncAll = () => Promise.all(drafts.map((draft) => draft.sync()));
  await syncAll();
  drafts.forEach((draft, index) => {
    for (const change of [adding(''), setRow(3, { text: ['owl', 'emu'][index] }), adding('yak')]) draft.change(change);
  });
  await syncAll();
  await syncAll();
  for (const draft of drafts) assert.deepEqual(texts(draft.game).slice(3).sort(), ['emu', 'owl', 'yak']);
});
