import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { csvParse, dsvFormat } from 'd3-dsv';
import { MAX_BACKUP_LENGTH } from '../../../src/core/scores/local/backup.ts';
import { HangmanGame } from '../../../src/index.ts';
import { IndexedDbStore, MemoryStore, roundResult } from '../../../src/scores.ts';
import { idsOf, NOON, rejects, round, TRICKY_NAMES } from '../../support/store-contract.js';

const STORES = { MemoryStore: () => new MemoryStore(), IndexedDbStore: () => IndexedDbStore.open(crypto.randomUUID()) };

for (const [name, open] of Object.entries(STORES)) {
  async function withOneWin(id, at = NOON) {
    const store = await open();
    const player = await store.signUp('Owl', 'owl@example.org');
    await store.add(round(id, { playerId: player.id, at }));
    return { store, player };
  }

  describe(name, () => {
    test('an export moves everything, and importing it twice adds nothing', async () => {
      const { store, player } = await withOneWin('a');
      const text = await store.exportJson();
      const other = await open();
      assert.deepEqual(await other.importJson(`\ufeff${text}`), { players: 1, results: 1 });
      assert.deepEqual(await other.importJson(text), { players: 0, results: 0 });
      assert.deepEqual(await other.signIn('owl@example.org'), player);
      assert.equal(await other.exportJson(), text);
    });

    test('one email on two devices becomes one player, in both directions', async () => {
      const devices = [await withOneWin('a'), await withOneWin('b', NOON + 1)];
      for (const [to, from] of [devices, devices.toReversed()]) {
        assert.deepEqual(await to.store.importJson(await from.store.exportJson()), { players: 0, results: 1 });
        assert.deepEqual(await to.store.signIn('owl@example.org'), to.player);
        assert.equal((await to.store.stats(to.player.id)).streak, 2);
      }
    });

    test("a file's own duplicates count once, and its scores are not believed", async () => {
      const store = await open();
      const players = ['p1', 'p1', 'p2'].map((id) => ({ id, name: 'Owl', email: 'owl@example.org' }));
      const results = [round('a', { playerId: 'p1', score: 1e6 }), round('a'), round('b', { playerId: 'p2', lives: 5 })];
      const text = JSON.stringify({ ...JSON.parse(await store.exportJson()), players, results });
      assert.deepEqual(await store.importJson(text), { players: 1, results: 2 });
      assert.deepEqual(idsOf(await store.table('best', 5)), ['b', 'a']);
      assert.equal((await store.stats('p1')).won, 2);
    });

    test('a bad or newer file changes nothing', async () => {
      const { store, player } = await withOneWin('a');
      const before = await store.exportJson();
      const fox = { id: 'p2', name: 'Fox', email: 'fox@example.org' };
      const file = (changes) => JSON.stringify({ ...JSON.parse(before), players: [fox], results: [round('b')], ...changes });
      for (const [text, message] of [
        [undefined, /text/],
        ['null', /not a whole/],
        [file().slice(0, -9), /not a whole/],
        [file({ format: 'other' }), /not a whole/],
        [file({ results: {} }), /not a whole/],
        [file({ version: 2 }), /newer/],
        [file({ results: [round('b'), round('c', { lives: -1 })] }), /Result 2 .*lives/],
        [file({ players: [fox, { ...fox, email: 'x' }] }), /Player 2 .*email/],
        [file({ players: [{ ...fox, id: player.id }] }), /Two players/],
        [' '.repeat(MAX_BACKUP_LENGTH + 1), /longer/],
      ]) {
        await rejects(store.importJson(text), 'invalid-backup', message);
      }
      assert.equal(await store.exportJson(), before);
      assert.deepEqual(await store.importJson(file()), { players: 1, results: 1 });
    });

    test('the CSV holds a played round, and no email', async () => {
      const store = await open();
      const player = await store.signUp('Búho', 'owl@example.org');
      let time = 0;
      const game = new HangmanGame('Café', { locale: 'fr', now: () => time });
      time = 1200;
      game.guess('x');
      time = 4500;
      game.solve('cafe');
      await store.add({ ...roundResult(game.state, { mode: 'classic', name: player.name, playerId: player.id }, NOON), id: 'a' });
      const csv = await store.exportCsv();
      assert.match(csv, /^\ufeffTime \(UTC\),Name,.*\r\n2025-01-15 12:00:00,Búho,round,classic,,Café,won,3500,4,6,1,.*,a\r\n$/);
      assert.equal(csvParse(csv)[0].Guesses.trim(), 'x miss 1.2s, "cafe" hit 4.5s');
      assert.doesNotMatch(csv, /@/);
    });

    test('the CSV puts a quoted tab before text that a spreadsheet would convert', async () => {
      const store = await open();
      for (const [at, text] of TRICKY_NAMES.entries())
        await store.add(round(`0${at}`, { name: text, word: text, perk: text, at }));
      const csv = await store.exportCsv();
      assert.deepEqual(
        csvParse(csv).map((row) => [row.Name, row.Word, row.Perk, row['Result id']]),
        TRICKY_NAMES.map((text, at) => [...Array(3).fill(/^(a,|梟)/.test(text) ? text : `\t${text}`), `\t0${at}`]),
      );
      assert.doesNotMatch(csv, /[^"]\t/);
      assert.deepEqual(dsvFormat(';').parse(await store.exportCsv('de-DE')), csvParse(csv));
      assert.equal(await store.exportCsv('de-CH'), csv);
    });
  });
}

test('a large import writes few records, and gives the tables and figures of a store that sorts everything', async (t) => {
  const results = Array.from({ length: 4000 }, (_, index) =>
    round(`r${index}`, {
      playerId: `p${index % 3}`,
      at: (index * 37) % 1500,
      lives: index % 9,
      outcome: index % 5 ? 'won' : 'lost',
    }),
  );
  const writes = ['add', 'put'].map((method) => t.mock.method(IDBObjectStore.prototype, method).mock);
  const [sorted, stored] = await Promise.all(
    Object.values(STORES).map(async (open) => {
      const store = await open();
      const empty = JSON.parse(await store.exportJson());
      for (const count of [100, 4000]) await store.importJson(JSON.stringify({ ...empty, results: results.slice(0, count) }));
      return Promise.all([store.table('best', 1000), store.table('latest', 1000), store.stats('p1'), store.exportJson()]);
    }),
  );
  assert.deepEqual(stored, sorted);
  assert.ok(writes[0].callCount() + writes[1].callCount() < 1200);
});
