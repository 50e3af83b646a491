// The teacher's side of a race. Pupils are played through the client.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { visit } from '../support/browser.js';
import { makerWith } from '../support/maker/games.js';
import { linkOf, site, typeList } from '../support/maker/site.js';
import { button } from '../support/maker/term.js';
import { race, serve, until } from '../support/race.js';

const { siteHandler } = await tsImport('../../server/src/site.ts', import.meta.url);

const openTab = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Runs in the page. */
function recordSpeech() {
  window.said = [];
  speechSynthesis.getVoices = () => [{ lang: 'en-GB' }];
  speechSynthesis.speak = ({ text }) => window.said.push(text);
}

test('from a static host, a dictation shows no word, outlives a reload, and is handed in once', async (t) => {
  const server = await serve(t);
  const page = await makerWith(['giraffe', 'walrus'], { activity: 'spell', speak: 'start', lives: 1 });
  await page.addInitScript(recordSpeech);
  await openTab(page, 'Race');
  await page.getByLabel('Address of the race server').fill(new URL(server.url).host);
  await button(page, 'Save').click();
  await button(page, 'Open the room').waitFor();
  await page.reload();
  await button(page, 'Open the room').click();
  const link = new URL(await page.locator('.race-link').getAttribute('href'));
  assert.equal(link.searchParams.get('server'), server.url);
  const ana = await server.join(link.hash.slice(1), 'Ana');
  await button(page, 'Start').click();
  await until(() => ana.state.round);
  await ana.solve('wrong');
  await page.getByText('Pupils: 1').waitFor();
  assert.equal(await page.evaluate(() => window.said.length), 1);

  await page.reload();
  await button(page, 'Next word').click();
  await until(() => ana.state.number === 2);
  await page.getByText('2 / 2').waitFor();
  assert.doesNotMatch((await page.title()) + (await page.locator('body').ariaSnapshot()), /giraffe|walrus|wrong/);
  await ana.solve(await page.evaluate(() => window.said.at(-1)));
  await button(page, 'End the race').click();
  await page.locator('.race-podium').getByText('Ana').waitFor();

  await page.reload();
  await button(page, 'New race').click();
  await button(page, 'Open the room').waitFor();
  await openTab(page, 'Results');
  const rows = page.getByRole('row').filter({ hasText: 'Ana' });
  assert.match(await rows.innerText(), /1\s*(\/|of)\s*2/);
  await page.getByText('wrong', { exact: true }).first().waitFor();
});

test('on a server that is open to the class, every link has the class’s address', async (t) => {
  const http = createServer(siteHandler());
  const address = () => `http://127.0.0.1:${http.address().port}/`;
  const server = race.createRaceServer(http, { store: new race.MemoryStore(), address });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const page = await visit(`http://localhost:${http.address().port}/maker.html`);
  t.after(async () => {
    await page.close();
    http.closeAllConnections();
    await server.close();
  });
  await typeList(page, 'owl');
  assert.equal((await linkOf(page)).split('#')[0], `${address()}play.html`);
  await openTab(page, 'Race');
  await button(page, 'Open the room').click();
  assert.equal((await page.locator('.race-link').getAttribute('href')).split('#')[0], `${address()}race.html`);
});

test('version 1 of the stored records brings the teacher and a pupil back to their room', async (t) => {
  const server = await serve(t);
  const host = await server.host({ words: ['walrus'] });
  const ana = await server.join(host.code, 'Ana');
  const records = JSON.parse(readFileSync('test/fixtures/race-records-v1.json', 'utf8'));
  const stored = (record, token) =>
    JSON.stringify(record).replace('SERVER', server.url).replace('CODE', host.code).replace('TOKEN', token);
  const page = await makerWith(['walrus']);
  const gameId = /#game\/([\w-]+)/.exec(page.url())[1];
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, {
    [`hangman-elements-maker:race:${gameId}`]: stored(records.host, host.token),
    'hangman-elements-race-player': stored(records.player, ana.token),
  });
  await openTab(page, 'Race');
  await button(page, 'Start').click();
  await until(() => ana.state.round);
  await page.goto(`${site}race.html?server=${server.url}#${host.code}`);
  await page.locator('hangman-game [part~=key]').first().waitFor();
  await until(() => ana.state.race.closed === 'replaced');
});

test('she is told of a picture whose address spells its word, and a test that needs it does not open', async (t) => {
  const server = await serve(t);
  const page = await makerWith([['walrus', '', '', `${site}walrus.png`]]);
  await openTab(page, 'Race');
  await page.getByLabel('Address of the race server').fill(server.url);
  await button(page, 'Save').click();
  await page.getByText('A picture whose address spells its word is left out').waitFor();
  await page.getByLabel('Test: word by word').check();
  await button(page, 'Open the room').click();
  await page.getByText('A word would have no clue.').waitFor();
  assert.equal(await server.store.count(), 0);
});
