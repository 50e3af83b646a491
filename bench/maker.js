// In Chromium: how the maker's work grows with ten times the games, pupils or words, and what a large grid costs.
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { chromiumArgs, chromiumPath } from '../scripts/browsers.js';
import { serve } from '../scripts/serve.js';
import { report } from './measure.js';

const ROUNDS = 3;
const MAKER_CODE = buildSync({
  stdin: {
    contents: `export { newGame } from './game.ts';
      export { listOf } from './list.ts';
      export { mergeBackup, readBackup, writeBackup } from './library/backup.ts';
      export { library } from './library/store.ts';`,
    resolveDir: 'maker',
  },
  bundle: true,
  write: false,
  globalName: 'maker',
}).outputFiles[0].text;

/** Runs in the page. It loads a backup of one class into an empty library and then again, and gives the ms that took. */
async function loadBackup({ games, pupils, words }) {
  const { library, listOf, mergeBackup, newGame, readBackup, writeBackup } = window.maker;
  const many = (length, make) => Array.from({ length }, (_, index) => make(index));
  const rows = many(words, (index) => ({ text: `word${index}` }));
  const names = many(pupils, (index) => `Pupil ${index}`);
  const resultOf = (pupil, key) =>
    (pupil + key) % 5 ? { key, won: true, misses: 0 } : { key, won: false, misses: 1, tries: [`wurd${pupil % 7}`] };
  const lists = many(games, (index) => {
    const game = { ...newGame('en', rows), id: `game${index}`, title: `Week ${index}`, purpose: 'homework', classId: 'class' };
    return { list: listOf(game, index), editedAt: 1 };
  });
  const handIns = lists.flatMap(({ list: { id } }) =>
    names.map((name, pupil) => ({
      id: `${id}-${pupil}`,
      gameId: id,
      name,
      at: 1,
      results: many(words, (key) => resultOf(pupil, key)),
    })),
  );
  const classes = [{ id: 'class', name: 'Class', pupils: names.map((name) => ({ name })) }];
  const file = writeBackup({ lists, classes, handIns });
  const start = performance.now();
  await mergeBackup(library, readBackup(file));
  await mergeBackup(library, readBackup(file));
  const ms = performance.now() - start;
  if ((await library.allHandIns()).length !== games * pupils) throw new Error('The backup was not loaded whole.');
  return ms;
}

/** Runs in the page. The ms from a change of address to the paint of its table's rows. */
async function openTable(hash) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  location.hash = hash;
  while (document.querySelectorAll('.results-grid tbody th').length < 5) await frame();
  await frame();
  return performance.now() - start;
}

async function measure(browser, url, sizes, hash) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}maker.html#challenge`);
  await page.addScriptTag({ content: MAKER_CODE });
  const merge = await page.evaluate(loadBackup, sizes);
  const table = await page.evaluate(openTable, hash);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  const cells = await page.locator('.results-grid :is(th, td)').count();
  await page.close();
  return { merge, table, cells, megabytes: (usedSize + embedderHeapUsedSize) / 1e6 };
}

const server = await serve('site');
const browser = await chromium.launch({ executablePath: chromiumPath, args: chromiumArgs });

/** The median figures of each size. The sizes take turns, so that a busy moment hits them alike. */
async function medians(hash, sizes) {
  const runs = sizes.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, size] of sizes.entries()) runs[index].push(await measure(browser, server.url, size, hash));
  }
  const median = (all, figure) => all.map((run) => run[figure]).sort((one, other) => one - other)[ROUNDS >> 1];
  return runs.map((all) => Object.fromEntries(Object.keys(all[0]).map((figure) => [figure, median(all, figure)])));
}

function reportGrowth(name, small, large) {
  report(name, large / small, { atMost: 12, note: `${large.toFixed(0)} ms against ${small.toFixed(0)}` });
}

try {
  const [fewGames, manyGames] = await medians(
    '#classes',
    [30, 300].map((games) => ({ games, pupils: 25, words: 10 })),
  );
  reportGrowth('Ten times the games: loading a backup twice', fewGames.merge, manyGames.merge);
  reportGrowth('Ten times the games: the table by weeks', fewGames.table, manyGames.table);
  const [fewPupils, fewWords, large] = await medians('#game/game0/results', [
    { games: 1, pupils: 30, words: 100 },
    { games: 1, pupils: 300, words: 10 },
    { games: 1, pupils: 300, words: 100 },
  ]);
  reportGrowth('Ten times the pupils: opening the results', fewPupils.table, large.table);
  reportGrowth('Ten times the words: opening the results', fewWords.table, large.table);
  report('300 hand-ins by 100 words: seconds to open', large.table / 1000);
  report('300 hand-ins by 100 words: MB of script and DOM heap', large.megabytes);
  report('300 hand-ins by 100 words: cells drawn', large.cells, { atMost: 1000 });
} finally {
  await browser.close();
  await server.close();
}
