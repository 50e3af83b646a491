// The store in Chromium, against the shipped script.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folderWith, host, visit } from '../support/browser.js';
import { scoresSite } from '../support/sheet/bundle.js';
import { FAULTS, startSheet } from '../support/sheet/server.js';
import { round } from '../support/store-contract.js';

const folder = folderWith(scoresSite());
const site = await host(folder);

async function start(t) {
  const sheet = await startSheet({ classCode: 'oak' });
  t.after(sheet.close);
  return sheet;
}

/** Gives whether the outbox is durable. */
const openStore = (page, { url }) =>
  page.evaluate((url) => {
    window.store = new window.Scores.SheetStore(url, { classCode: 'oak', timing: { firstRetry: 20, slowestRetry: 200 } });
    window.saved = new Set();
    window.store.onSettled((id, outcome) => outcome === 'saved' && window.saved.add(id));
    return window.store.durable;
  }, url);

const add = (page, result) =>
  page.evaluate(async (result) => {
    const outcome = await window.store.add(result);
    if (outcome === 'saved') window.saved.add(result.id);
    return outcome;
  }, result);

const untilSaved = (page, count) => page.waitForFunction((count) => window.saved.size === count, count, { polling: 20 });

const idsIn = (sheet, tab) =>
  sheet
    .rows(tab)
    .map((row) => row['Result id'])
    .sort();

test('30 players at once, each meeting every fault, are all counted once', async (t) => {
  const sheet = await start(t);
  const faults = FAULTS.filter((fault) => fault !== 'silence');
  // An origin for each player gives each their own storage, at far less cost than 30 profiles.
  const origins = await Promise.all(Array.from({ length: 30 }, () => host(folder)));
  const classroom = await visit(
    await host(folderWith({ 'index.html': origins.map((url) => `<iframe src="${url}"></iframe>`).join('') })),
  );
  t.after(() => classroom.close());
  const pages = classroom.frames().slice(1);

  const attempts = new Map();
  sheet.fault = ({ action, name, results }) => {
    if (action !== 'signUp' && action !== 'add') return undefined;
    const player = Number(name ?? results[0].name);
    const attempt = attempts.get(action + player) ?? 0;
    attempts.set(action + player, attempt + 1);
    const allowed = action === 'signUp' ? 2 : faults.length;
    return attempt < allowed ? faults[(player + attempt) % faults.length] : undefined;
  };

  const expected = [];
  await Promise.all(
    pages.map(async (page, index) => {
      await openStore(page, sheet);
      const name = `00${index}`;
      const player = await page.evaluate((name) => window.store.signUp(name, `${name}@example.org`), name);
      for (const at of [1, 2, 3]) {
        expected.push(`${name}-${at}`);
        await add(page, round(`${name}-${at}`, { name, playerId: player.id, at, lives: index }));
      }
      await untilSaved(page, 3);
      assert.equal((await page.evaluate((id) => window.store.stats(id), player.id)).won, 3);
    }),
  );

  assert.equal(sheet.rows('Players').length, 30);
  for (const tab of ['History', 'Scores']) assert.deepEqual(idsIn(sheet, tab), expected.sort());
  const best = await pages[0].evaluate(() => window.store.table('best', 4));
  assert.deepEqual(
    best.map(({ name }) => name),
    ['0029', '0029', '0029', '0028'],
  );
  await pages[1].evaluate(() => window.store.signIn('001@example.org'));
  assert.doesNotMatch(sheet.replies.join(), /@/);
});

test('results played offline in two tabs go out after a reload', async (t) => {
  const sheet = await start(t);
  const page = await visit(site);
  const other = await page.context().newPage();
  await other.goto(site);
  for (const tab of [page, other]) assert.equal(await openStore(tab, sheet), true);
  await page.context().setOffline(true);
  assert.deepEqual(await Promise.all([add(page, round('a')), add(other, round('b'))]), ['waiting', 'waiting']);
  await other.close();
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(site);
  assert.deepEqual(idsIn(sheet, 'History'), []);
  await openStore(page, sheet);
  await untilSaved(page, 2);
  assert.deepEqual(idsIn(sheet, 'History'), ['a', 'b']);
  await page.close();
});

test('with storage blocked, it says so and results wait in memory', async (t) => {
  const sheet = await start(t);
  const page = await visit(`${site}blocked.html`);
  const frame = page.frames()[1];
  assert.equal(await openStore(frame, sheet), false);
  sheet.fault = () => 'html';
  assert.equal(await add(frame, round('a')), 'waiting');
  sheet.fault = undefined;
  await untilSaved(frame, 1);
  assert.deepEqual(idsIn(sheet, 'History'), ['a']);
  await page.close();
});
