import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openDB } from 'idb';
import { newGame, newGameId, withWords } from '../../maker/game.js';
import { mergeBackup, readBackup, writeBackup } from '../../maker/library/backup.js';
import { Draft } from '../../maker/library/draft.js';
import { Library } from '../../maker/library/store.js';
import { openTables } from '../../maker/library/tables.js';

globalThis.document = { documentElement: { lang: 'en' } };

const BACKUP = readFileSync('test/fixtures/maker-backup-v1.json', 'utf8');
const { games, handIns } = JSON.parse(BACKUP);
const { id } = games[0].game;
const libraryIn = (name = newGameId()) => new Library(openTables(name));
const adding = (text) => (game) => withWords(game, [{ text }]);

test('a version 1 database opens whole', async () => {
  const { version, stores } = JSON.parse(readFileSync('test/fixtures/maker-database-v1.json', 'utf8'));
  const upgrade = (database) => {
    for (const [name, records] of Object.entries(stores)) {
      const store = database.createObjectStore(name);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  (await openDB('released', version, { upgrade })).close();
  assert.deepEqual(await libraryIn('released').contents(), { games, handIns });
});

test('a version 1 backup loads whole, and a second time adds nothing', async () => {
  const library = libraryIn();
  assert.deepEqual(await mergeBackup(library, readBackup(BACKUP)), { games: 1, handIns: 1, keptBoth: false });
  assert.deepEqual(await mergeBackup(library, readBackup(BACKUP)), { games: 0, handIns: 0, keptBoth: false });
  assert.deepEqual(JSON.parse(writeBackup(await library.contents())), JSON.parse(BACKUP));
});

test('of two versions the later keeps the id, and the earlier becomes one copy', async () => {
  for (const [editedAt, lives] of [
    [1, 7],
    [Date.UTC(2100), 3],
  ]) {
    const library = libraryIn();
    await library.add({ ...games[0].game, lives: 3 }, editedAt);
    await mergeBackup(library, readBackup(BACKUP));
    await mergeBackup(library, readBackup(BACKUP));
    assert.equal((await library.game(id)).lives, lives);
    assert.deepEqual((await library.games()).map((game) => game.lives).sort(), [3, 7]);
  }
});

test('a cut, altered or later backup is refused', () => {
  assert.equal(readBackup(BACKUP.slice(0, 200)), 'damaged');
  assert.equal(readBackup(BACKUP.replace('"búho"', '5')), 'damaged');
  assert.equal(readBackup(JSON.stringify({ ...JSON.parse(BACKUP), version: 2 })), 'newer');
});

test('a deleted game comes back with its hand-ins on a later visit, for a day', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const library = libraryIn('deleting');
  await mergeBackup(library, readBackup(BACKUP));
  await library.remove(id);
  assert.deepEqual(await library.contents(), { games: [], handIns: [] });
  const later = libraryIn('deleting');
  await later.restore((await later.deletedGames())[0]);
  assert.deepEqual(await library.contents(), { games, handIns });
  assert.deepEqual(await library.deletedGames(), []);

  await library.remove(id);
  mock.timers.tick(25 * 60 * 60 * 1000);
  assert.deepEqual(await library.deletedGames(), []);
  assert.deepEqual(await (await openDB('deleting')).getAll('deletedGames'), []);
});

test('two tabs that type at once each keep every word, once', async () => {
  const game = newGame('en');
  await libraryIn('tabs').add(game);
  const drafts = [0, 1].map(() => new Draft(game.id, { library: libraryIn('tabs'), onChange() {} }));
  const syncAll = () => Promise.all(drafts.map((draft) => draft.sync()));
  await syncAll();
  [...'abcdef'].forEach((text, index) => drafts[index % 2].change(adding(text)));
  await syncAll();
  await syncAll();
  for (const draft of drafts) assert.deepEqual(draft.game.words.map(({ text }) => text).sort(), [...'abcdef']);
});

test('an untouched game is not stored, and a failed save is tried again', async (context) => {
  const library = libraryIn();
  const blank = newGame('en');
  const draft = new Draft(blank.id, { library, onChange() {}, blank });
  draft.change((game) => ({ ...game }));
  await draft.sync();
  assert.deepEqual(await library.games(), []);
  const full = context.mock.method(library, 'update', () => Promise.reject(new Error('full')));
  draft.change(adding('owl'));
  await draft.sync();
  assert.equal(draft.hasFailed, true);
  full.mock.restore();
  await draft.sync();
  assert.deepEqual((await library.game(blank.id)).words, [{ text: 'owl', key: 0 }]);
});
