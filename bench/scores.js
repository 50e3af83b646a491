// Importing 100,000 results, and opening their tables, in Chromium: node --expose-gc bench/scores.js
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/browsers.js';
import { serve } from '../scripts/serve.js';
import { scoresSite } from '../test/support/sheet/bundle.js';
import { report } from './measure.js';

const RESULTS = 100_000;
const ROUNDS = 5;

/** In the page. One player has every result, which is the worst case for their figures. Gives the import's time. */
async function fill(count) {
  const store = await window.Scores.IndexedDbStore.open();
  const guesses = Array.from('eaxsplnt', (text, index) => ({
    kind: 'letter',
    text,
    outcome: 'planet'.includes(text) ? 'hit' : 'miss',
    at: index * 900,
  }));
  const results = Array.from({ length: count }, (_, index) => ({
    // Scattered, as real ids are.
    id: (Math.imul(index, 2654435761) >>> 0).toString(16).padStart(8, '0').repeat(3),
    ...(index % 50
      ? { kind: 'round', mode: 'classic', word: 'planet', guesses }
      : { kind: 'campaign-end', mode: 'campaign', word: '', guesses: [] }),
    playerId: 'p1',
    name: 'Owl',
    at: 1.7e12 + index * 60_000,
    outcome: index % 3 ? 'won' : 'lost',
    lives: 1 + (index % 7),
    seconds: 5 + ((index * 31) % 293),
  }));
  const text = JSON.stringify({ ...JSON.parse(await store.exportJson()), results });
  const start = performance.now();
  await store.importJson(text);
  return performance.now() - start;
}

/** In the page: all that the arcade reads to show its tables and a player's figures. */
async function throughStore() {
  const start = performance.now();
  const store = await window.Scores.IndexedDbStore.open();
  const [, ...tables] = await Promise.all([
    store.stats('p1'),
    store.table('best', 5),
    store.table('latest', 5),
    store.table('fastest', 10),
  ]);
  return { ms: performance.now() - start, times: tables.map((rows) => rows.map(({ at }) => at)) };
}

/** In the page: the same tables by sorting the whole log. */
async function bySorting() {
  const start = performance.now();
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await answer(indexedDB.open('hangman-elements'));
  const buckets = await answer(db.transaction('log').objectStore('log').getAll());
  const won = buckets.flatMap((json) => JSON.parse(json)).filter(({ outcome }) => outcome === 'won');
  const top = (mode, length, order) =>
    won
      .filter((result) => result.mode === mode)
      .sort((a, b) => order(a, b) || a.at - b.at)
      .slice(0, length)
      .map(({ at }) => at);
  const times = [
    top('classic', 5, (a, b) => b.score - a.score),
    top('classic', 5, (a, b) => b.at - a.at),
    top('campaign', 10, (a, b) => a.seconds - b.seconds),
  ];
  return { ms: performance.now() - start, times };
}

const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
for (const [name, content] of Object.entries(scoresSite())) writeFileSync(join(folder, name), content);
const site = await serve(folder);
// A profile on disk: a throwaway context would keep the database in memory.
const context = await chromium.launchPersistentContext(join(folder, 'profile'), { executablePath: chromiumPath });
try {
  const page = await context.newPage();
  await page.goto(site.url);
  const importMs = await page.evaluate(fill, RESULTS);
  const afterReload = async (task) => {
    await page.reload();
    return page.evaluate(task);
  };
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const run = { store: await afterReload(throughStore), sorting: await afterReload(bySorting) };
    assert.deepEqual(run.store.times, run.sorting.times);
    runs.push(run);
  }
  const median = (way) => runs.map((run) => run[way].ms).sort((a, b) => a - b)[ROUNDS >> 1];
  report('Tables over 100,000 results: times faster than sorting them all', median('sorting') / median('store'), {
    atLeast: 20,
    note: `${median('store').toFixed(1)} ms against ${median('sorting').toFixed(0)} ms`,
  });
  report('Importing 100,000 results: seconds', importMs / 1000, { atMost: 5 });
} finally {
  await context.close();
  site.close();
  rmSync(folder, { recursive: true, force: true });
}
