import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openDB } from 'idb';
import { newGame, newGameId, withWords } from '../../maker/game.js';
import { mergeBackup, readBackup, writeBackup } from '../../maker/library/backup.js';
import { Draft } from '../../maker/library/draft.js';
import { gamesIn } from '../../maker/library/saved-lists.js';
import { Library } from '../../maker/library/store.js';
import { openTables } from '../../maker/library/database.js';

globalThis.document = { documentElement: { lang: 'en' } };

const BACKUP = readFileSync('test/fixtures/maker-backup-v1.json', 'utf8');
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/maker-${name}.json`, 'utf8'));
const asHangman = (saved) => ({ ...saved, game: { ...saved.game, activity: 'guess', capitals: 'loose' } });
const games = JSON.parse(BACKUP).games.map(asHangman);
const { handIns } = JSON.parse(BACKUP);
const { id } = games[0].game;
const libraryIn = (name = newGameId()) => new Library(openTables(name));
const adding = (text) => (game) => withWords(game, [{ text }]);

const asGames = ({ lists, handIns }) => ({ games: lists.flatMap(gamesIn), handIns });
const gamesAndHandIns = async (library) => asGames(await library.contents());

async function libraryWith({ version, stores }) {
  const upgrade = (database) => {
    for (const [name, records] of Object.entries(stores)) {
      const store = database.createObjectStore(name);
      for (const [key, record] of Object.entries(records)) store.put(record, key);
    }
  };
  (await openDB(`version-${version}`, version, { upgrade })).close();
  return libraryIn(`version-${version}`);
}

test('a version 1 database opens whole', async () => {
  assert.deepEqual(await gamesAndHandIns(await libraryWith(fixture('database-v1'))), { games, handIns });
});

test('a version 2 database opens whole, with its deleted games', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const library = await libraryWith(fixture('database-v2'));
  assert.deepEqual(await gamesAndHandIns(library), { games, handIns });
  const [{ saved }] = await library.deletedGames();
  assert.deepEqual(saved.game, { ...games[0].game, id: 'deleted' });
});

test('a version 3 database and a version 2 backup keep activities, other answers, notes and tries', async () => {
  const backup = fixture('backup-v2');
  const contents = await gamesAndHandIns(await libraryWith(fixture('database-v3')));
  assert.deepEqual(contents, { games: backup.games, handIns: backup.handIns });
  assert.deepEqual(asGames(readBackup(JSON.stringify(backup))), contents);
});

test('a version 1 backup loads whole, and a second time adds nothing', async () => {
  const library = libraryIn();
  assert.deepEqual(await mergeBackup(library, readBackup(BACKUP)), { games: 1, handIns: 1, updated: 0, keptBoth: false });
  assert.deepEqual(await mergeBackup(library, readBackup(BACKUP)), { games: 0, handIns: 0, updated: 0, keptBoth: false });
  const { nextKey } = await library.game(id);
  assert.ok(nextKey > games[0].game.nextKey);
  assert.deepEqual(asGames(readBackup(writeBackup(await library.contents()))), {
    games: [{ ...games[0], game: { ...games[0].game, nextKey } }],
    handIns,
  });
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
  assert.equal(readBackup(JSON.stringify({ ...JSON.parse(BACKUP), version: 4 })), 'newer');
});

test('a deleted game comes back with its hand-ins on a later visit, for a day', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const library = libraryIn('deleting');
  await library.replaceAll(() => readBackup(BACKUP));
  await library.remove(id);
  assert.deepEqual(await gamesAndHandIns(library), { games: [], handIns: [] });
  const later = libraryIn('deleting');
  await later.restore((await later.deletedGames())[0]);
  assert.deepEqual(await gamesAndHandIns(library), { games, handIns });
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
  const full = context.mock.method(library, 'saveDraft', () => Promise.reject(new Error('full')));
  draft.change(adding('owl'));
  await draft.sync();
  assert.equal(draft.hasFailed, true);
  full.mock.restore();
  await draft.sync();
  assert.deepEqual((await library.game(blank.id)).words, [{ text: 'owl', key: 0 }]);
});
