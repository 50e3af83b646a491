import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { deleteDB, openDB } from 'idb';
import { newGame, newGameId, withWords } from '../../maker/game.js';
import { isBackupDue } from '../../maker/library/backup-due.js';
import { openTables } from '../../maker/library/database.js';
import { Drafts } from '../../maker/library/drafts.js';
import { MemoryTables } from '../../maker/library/memory-tables.js';
import { Library } from '../../maker/library/store.js';
import { newAssignment } from '../../maker/list.js';

globalThis.document = { documentElement: { lang: 'en' } };

beforeEach(() => {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, text) => void (localStorage[key] = text),
    removeItem: (key) => void delete localStorage[key],
  });
});

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/maker-${name}.json`, 'utf8'));
const plain = (value) => JSON.parse(JSON.stringify(value));
const libraryIn = (name = newGameId()) => new Library(openTables(name));
const tabOn = (library) => new Drafts(library, () => {});
const handInFor = (gameId) => ({ id: newGameId(), gameId, name: 'Pupil 1', at: 1, results: [] });
const adding = (text, hint) => (game) => withWords(game, [{ text, ...(hint && { hint }) }]);
const editing = (key, cells) => (game) => ({
  ...game,
  words: game.words.map((row) => (row.key === key ? { ...row, ...cells } : row)),
});
const textsOf = ({ words }) => words.map(({ text, hint }) => (hint ? `${text}: ${hint}` : text));

async function databaseWith({ version, stores, indexes = {} }) {
  const name = newGameId();
  const upgrade = (database) => {
    for (const [table, records] of Object.entries(stores)) {
      const store = database.createObjectStore(table);
      if (indexes[table]) store.createIndex(...indexes[table]);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  (await openDB(name, version, { upgrade })).close();
  return name;
}

async function dump(name) {
  const database = await openDB(name);
  const stores = await Promise.all([...database.objectStoreNames].map(async (table) => [table, await database.getAll(table)]));
  database.close();
  return { version: database.version, stores: Object.fromEntries(stores) };
}

/** Refuses what is put into the named table, or into any, until the returned function is called. */
function fill(mock, table) {
  const { put } = IDBObjectStore.prototype;
  const full = mock.method(IDBObjectStore.prototype, 'put', function (...values) {
    if (!table || this.name === table) throw new DOMException('The device is full.', 'QuotaExceededError');
    return put.apply(this, values);
  });
  return () => full.mock.restore();
}

async function withOwl(library) {
  const game = newGame('en', [{ text: 'owl' }]);
  await library.add(game);
  await library.addHandIns([handInFor(game.id)]);
  return game;
}

/** The fixtures have no removed hand-in and no step to undo. */
function addUndo(stores) {
  const [{ game }] = Object.values(stores.games);
  const edit = { before: [], after: game.words, wordsLang: { before: 'en', after: game.wordsLang } };
  stores.removedHandIns.removed = { id: 'removed', at: 0, value: { ...handInFor(game.id), id: 'removed' } };
  stores.undoSteps.step = { id: 'step', at: 0, value: { id: 'step', gameId: game.id, notice: 'Words added: 3.', edit } };
}

for (const version of [1, 2, 3]) {
  for (const isFull of [false, true]) {
    test(`a version ${version} database opens whole${isFull ? ', and stays as it is on a full device' : ''}`, async ({
      mock,
    }) => {
      mock.timers.enable({ apis: ['Date'] });
      const old = fixture(`database-v${version}`);
      if (version > 1) addUndo(old.stores);
      const { games, handIns, deletedGames = {}, removedHandIns = {}, undoSteps = {} } = old.stores;
      const name = await databaseWith(old);
      const before = await dump(name);
      if (isFull) fill(mock, 'lists');
      const library = libraryIn(name);
      const upgraded = (game) => ({ activity: 'guess', capitals: 'loose', ...game });

      assert.equal(await library.isLasting(), !isFull);
      if (isFull) assert.deepEqual(await dump(name), before);
      for (const { value } of Object.values(deletedGames)) assert.equal(await library.game(value.saved.game.id), undefined);
      for (const deleted of await library.deletedGames()) await library.restore(deleted);
      const deleted = Object.values(deletedGames).map(({ value }) => value);
      for (const { game, editedAt } of [...Object.values(games), ...deleted.map(({ saved }) => saved)]) {
        assert.deepEqual(plain(await library.savedGame(game.id)), { game: upgraded(game), editedAt });
      }
      for (const handIn of Object.values(handIns)) assert.deepEqual(await library.handIns(handIn.gameId), [handIn]);
      assert.deepEqual(
        await library.undoSteps.values(),
        Object.values(undoSteps).map(({ value }) => value),
      );
      for (const { value } of Object.values(removedHandIns))
        assert.deepEqual(await library.lastRemovedTry(value.gameId), [value]);
    });
  }
}

test('a version 4 database opens whole', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const stored = fixture('database-v4');
  const library = libraryIn(await databaseWith(stored));
  const [{ assignmentIds, ...saved }] = Object.values(stored.stores.lists);
  const [classes, handIns] = [stored.stores.classes, stored.stores.handIns].map(Object.values);
  assert.deepEqual(await library.contents(), { lists: [saved], classes, handIns });
  const test = await library.game(assignmentIds[1]);
  assert.deepEqual([textsOf(test), test.pupils], [['emu'], ['Pupil 1', 'Pupil 2']]);
  assert.deepEqual(await library.lastBackup(), stored.stores.backups.last);
  await library.restore((await library.deletedGames())[0]);
  assert.equal((await library.games()).length, 3);
});

test('a game that a page of an earlier release left unsaved is saved, unless the stored one is later', async () => {
  for (const [backup, editedAt, lives] of [
    ['backup-v1', 1, 7],
    ['backup-v2', 1, 1],
    ['backup-v2', Date.UTC(2100), 3],
  ]) {
    const { game } = fixture(backup).games[0];
    const library = libraryIn();
    await library.add({ ...newGame('en'), id: game.id, lives: 3 }, editedAt);
    localStorage.setItem(`hangman-elements-maker:unsaved:${game.id}`, JSON.stringify(fixture(backup)));
    await tabOn(library).rescueUnsaved();
    assert.equal((await library.game(game.id)).lives, lives);
    assert.deepEqual(Object.keys(localStorage), []);
  }
});

test('opening a game and typing in it reads no whole table', async ({ mock }) => {
  const library = libraryIn();
  const { id } = await withOwl(library);
  await withOwl(library);
  const scans = ['getAll', 'openCursor'].map((name) => mock.method(IDBObjectStore.prototype, name));
  const draft = await tabOn(library).open(id);
  draft.change(adding('emu'));
  await draft.sync();
  assert.deepEqual(textsOf(await library.listWith(id)), ['owl', 'emu']);
  assert.equal((await library.handIns(id)).length, 1);
  assert.deepEqual(
    scans.map((scan) => scan.mock.callCount()),
    [0, 0],
  );
});

for (const [place, open] of Object.entries({
  database: libraryIn,
  memory: () => new Library(Promise.resolve(new MemoryTables())),
})) {
  test(`in the ${place}, a list goes with its last assignment, and each comes back to the latest words`, async () => {
    const library = open();
    const { id } = await withOwl(library);
    const { assignments } = await library.updateList(id, (list) => ({
      ...list,
      assignments: [...list.assignments, newAssignment(list.assignments[0], { keys: [0] })],
    }));
    await library.remove(id);
    assert.deepEqual([(await library.list(id)).assignments, await library.allHandIns()], [[assignments[1]], []]);
    await library.update(assignments[1].id, editing(0, { text: 'owls' }));
    await library.remove(assignments[1].id);
    assert.deepEqual(await library.lists(), []);
    const deleted = await library.deletedGames();
    for (const assignment of assignments) await library.restore(deleted.find((each) => each.id === assignment.id));
    const [list] = await library.lists();
    assert.deepEqual(
      [textsOf(list), list.assignments.map((each) => each.id).sort()],
      [['owls'], assignments.map((each) => each.id).sort()],
    );
    assert.equal((await library.handIns(id)).length, 1);
  });
}

test('on a full device, a delete or a replacement says so and changes nothing', async ({ mock }) => {
  const library = libraryIn();
  const { id } = await withOwl(library);
  const before = await library.contents();
  library.onFailure = mock.fn();
  fill(mock);
  await assert.rejects(library.remove(id));
  await assert.rejects(library.removeHandIn(before.handIns[0]));
  await assert.rejects(library.replaceAll(() => ({ lists: [], classes: [], handIns: [handInFor(id)] })));
  assert.deepEqual(await library.contents(), before);
  assert.equal(library.onFailure.mock.callCount(), 3);
});

test('unsaved games are among the contents, also after a reload, and are saved once there is room', async ({ mock }) => {
  const library = libraryIn('unsaved');
  const { id } = await withOwl(library);
  const makeRoom = fill(mock);
  const tab = tabOn(library);
  for (const draft of [await tab.open(id), tab.startNew('en')]) {
    draft.change(adding('emu'));
    await draft.sync();
  }
  const textsIn = async (each) => (await each.contents()).lists.map(({ list }) => textsOf(list).join()).sort();
  assert.deepEqual(await textsIn(library), ['emu', 'owl,emu']);
  assert.equal(tab.keepUnsaved(), true);

  const reloaded = libraryIn('unsaved');
  await tabOn(reloaded).rescueUnsaved();
  assert.deepEqual([await textsIn(reloaded), reloaded.unsavedGames.length], [['emu', 'owl,emu'], 2]);
  await assert.rejects(reloaded.remove(id));
  makeRoom();
  await tabOn(libraryIn('unsaved')).rescueUnsaved();
  assert.deepEqual([await textsIn(libraryIn('unsaved')), Object.keys(localStorage)], [['emu', 'owl,emu'], []]);
});

test('a page that closes during a write loses no edit and doubles no row, whether or not the write got through', async ({
  mock,
}) => {
  for (const getsThrough of [true, false]) {
    const name = newGameId();
    const library = libraryIn(name);
    const { id } = await withOwl(library);
    const tab = tabOn(library);
    const draft = await tab.open(id);
    const closed = new Promise((resolve) => {
      mock.method(library, 'saveDraft', async (base, change) => {
        await (getsThrough ? library.update(id, change) : change(base));
        draft.change(editing(1, { text: 'emu' }));
        resolve(tab.keepUnsaved());
        await new Promise(() => {});
      });
    });
    draft.change(adding('em', 'tall'));
    await closed;
    const other = libraryIn(name);
    await other.update(id, editing(0, { hint: 'wise' }));
    await tabOn(other).rescueUnsaved();
    assert.deepEqual(textsOf(await other.game(id)), ['owl: wise', 'emu: tall']);
  }
});

test('two tabs that each add a row and type on in it keep both', async () => {
  const { id } = await withOwl(libraryIn('rows'));
  const drafts = await Promise.all([0, 1].map(() => tabOn(libraryIn('rows')).open(id)));
  for (const draft of drafts) draft.change(adding(''));
  // Both writes have begun, and neither tab has heard of the other's row.
  await new Promise(setImmediate);
  drafts[0].change(editing(1, { text: 'emu' }));
  drafts[1].change(editing(1, { text: 'yak' }));
  for (const draft of [...drafts, ...drafts]) await draft.sync();
  for (const { game } of drafts) assert.deepEqual(textsOf(game).sort(), ['emu', 'owl', 'yak']);
});

test('a database that is deleted under two tabs gets back what each held', async () => {
  const libraries = [libraryIn('lost'), libraryIn('lost')];
  const games = await Promise.all(libraries.map(withOwl));
  await deleteDB('lost');
  await Promise.all(libraries.map((library) => library.lists()));
  const later = libraryIn('lost');
  for (const game of games)
    assert.deepEqual([plain(await later.game(game.id)), (await later.handIns(game.id)).length], [game, 1]);
  assert.deepEqual(
    libraries.map(({ wasLost }) => wasLost),
    [true, true],
  );
});

test('a connection that was closed without a word is opened again', async ({ mock }) => {
  const library = libraryIn();
  const begin = mock.method(IDBDatabase.prototype, 'transaction');
  const { id } = await withOwl(library);
  begin.mock.calls.at(-1).this.close();
  assert.deepEqual([textsOf(await library.update(id, adding('emu'))), library.wasLost], [['owl', 'emu'], false]);
});

test('a backup is due with three edited lists, twenty hand-ins, or any new work after a week', () => {
  const week = 7 * 24 * 60 * 60 * 1000;
  const last = { at: 10, handIns: 5 };
  for (const [editedAt, handIns, backup, now, isDue] of [
    [[1, 2, 11, 12], 24, last, 20, false],
    [[11, 12, 13], 5, last, 20, true],
    [[1], 25, last, 20, true],
    [[1], 5, last, 2 * week, false],
    [[1], 6, last, 2 * week, true],
    [[1], 0, undefined, 20, false],
    [[1], 0, undefined, 2 * week, true],
  ]) {
    assert.equal(isBackupDue({ editedAt, handIns }, backup, now), isDue);
  }
});
