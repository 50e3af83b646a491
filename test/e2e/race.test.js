// A class races on the built site and its server, over plain http as on a school's network.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { hostRace } from 'hangman-elements-server/client';
import { chromiumArgs } from '../../scripts/browsers.js';
import { button } from '../support/maker/term.js';
import { startProgram } from '../support/processes.js';

// Browsers trust a loopback address as they do https, so only a name shows what plain http lacks.
chromiumArgs.push('--host-resolver-rules=MAP classroom.test 127.0.0.1');
const { pause, pressKeys, visit } = await import('../support/browser.js');

const server = await startProgram();
after(server.kill);
const site = `http://classroom.test:${new URL(server.url).port}/`;

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };
const SILENCE = 'data:audio/wav;base64,UklGRjQAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YRAAAACAgICAgICAgICAgICAgICA';
const WORDS = { purrs: 'cat', barks: 'dog' };

const gameOf = (page) => page.locator('hangman-game');
const sees = (page, text) => page.getByText(text).first().waitFor();

async function giveName(page, name) {
  await page.getByLabel('Your first name').fill(name);
  await button(page, 'Start').click();
}

async function wordOf(page) {
  await gameOf(page).locator('[part~=key][aria-disabled=false]').first().waitFor();
  return WORDS[await gameOf(page).evaluate(({ state }) => state.hint)];
}

async function finishWord(page, letters) {
  await pressKeys(gameOf(page), letters ?? (await wordOf(page)));
  await gameOf(page).locator('[part=end]').waitFor();
}

async function nextWord(page) {
  await gameOf(page).locator('[part=again]').click();
  await gameOf(page).locator('[part=end]').waitFor({ state: 'detached' });
}

async function write(page, text) {
  const field = gameOf(page).locator('.writing input');
  await field.fill(text);
  await pause(page);
  await field.press('Enter');
  await sees(page, 'Your answer is in.');
}

async function openRoom(t, options) {
  const host = await hostRace(server.url, options);
  t.after(() => host.close());
  return host;
}

const hostSees = (host, isSo) =>
  new Promise((resolve) => (isSo(host.state) ? resolve() : host.subscribe((state) => isSo(state) && resolve())));

test('a race goes from the code to the grid, with one pupil reloading and one offline for a while', async () => {
  const teacher = await visit(`${site}maker.html`, { reducedMotion: 'reduce' });
  assert.equal(await teacher.evaluate(() => isSecureContext), false);
  await teacher.getByLabel('Type, paste or drop a list').fill('cat\tpurrs\ndog\tbarks');
  await teacher.keyboard.press('Tab');
  await teacher.getByRole('link', { name: 'Race', exact: true }).click();
  await teacher.locator('maker-race form .primary').click();
  const code = await teacher.locator('.race-code').innerText();

  const ana = await visit(await teacher.locator('.race-link').getAttribute('href'), PHONE);
  await giveName(ana, 'Ana');
  await sees(ana, 'You are in, Ana!');
  const ben = await visit(`${site}race.html`, PHONE);
  await ben.getByLabel('The code on the board').fill(` ${code.toLowerCase()}`);
  await button(ben, 'Join').click();
  await giveName(ben, '<b>Ben');
  await sees(teacher, '<b>Ben');
  await button(teacher, 'Start').click();

  const first = await wordOf(ana);
  await pressKeys(gameOf(ana), `z${first[0]}`);
  await gameOf(ana).locator('[part~=key][part~=hit]').waitFor();
  const roundOf = () => gameOf(ana).evaluate(({ state }) => state);
  const before = await roundOf();
  await ana.reload();
  await wordOf(ana);
  assert.deepEqual(await roundOf(), before);
  await finishWord(ana, first.slice(1));
  await nextWord(ana);
  await finishWord(ana);

  const word = await wordOf(ben);
  await ben.context().setOffline(true);
  await sees(ben, 'You are offline.');
  await pressKeys(gameOf(ben), word);
  await ben.context().setOffline(false);
  await gameOf(ben).locator('[part=end]').waitFor();
  assert.equal(await ben.getByText('You are offline.').count(), 0);
  await nextWord(ben);
  await finishWord(ben, 'zxqjkvw');

  await teacher.locator('.race-podium').waitFor();
  assert.equal(await teacher.locator('.race-podium bdi').first().innerText(), 'Ana');
  await teacher.locator('.race-hardest a').click();
  const rowOf = (name) => teacher.getByRole('row').filter({ hasText: name }).first().innerText();
  assert.match(await rowOf('Ana'), /2\s*(\/|of)\s*2/);
  assert.match(await rowOf('<b>Ben'), /1\s*(\/|of)\s*2/);
});

test('a dictated test goes word by word, and shows no mark before its end', async (t) => {
  const options = { words: ['giraffe', 'zebra'], activity: 'spell', lives: 1, test: true };
  const host = await openRoom(t, { ...options, names: ['Ana', 'Ben'], look: { dictated: true } });
  const ana = await visit(`${site}race.html#${host.code}`, PHONE);
  await button(ana, 'Ana').click();
  await sees(ana, 'You are in, Ana!');
  await host.start();

  await hostSees(host, ({ number }) => number === 1);
  const first = host.state.word.text;
  await sees(ana, 'Listen to your teacher.');
  await write(ana, 'wrong');
  await ana.reload();
  await sees(ana, 'Your answer is in.');
  assert.doesNotMatch(await ana.locator('main').ariaSnapshot(), /giraffe|zebra|wrong/i);

  await host.nextWord();
  await hostSees(host, ({ number }) => number === 2);
  const second = host.state.word.text;
  await write(ana, second);
  await host.end();
  await sees(ana, 'Right: 1 of 2');
  const marks = await ana
    .locator('.marks li')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
  assert.deepEqual(marks, [
    ['✗', first, 'wrong'],
    ['✓', second],
  ]);
});

test('a second tab takes over, and the teacher lets a pupil back in on another device', async (t) => {
  const host = await openRoom(t, { words: [{ text: 'cat', hint: 'purrs' }] });
  const link = `${site}race.html#${host.code}`;
  const tab = await visit(link, PHONE);
  await giveName(tab, 'Ana');
  await sees(tab, 'You are in, Ana!');
  await host.start();
  const otherTab = await tab.context().newPage();
  await otherTab.goto(link);
  await sees(tab, 'You are now playing in another tab');
  await pressKeys(gameOf(otherTab), 'c');
  await gameOf(otherTab).locator('[part~=key][part~=hit]').waitFor();

  const device = await visit(link, PHONE);
  await giveName(device, 'Ana');
  await device.getByRole('button', { name: /^I am Ana/ }).click();
  await hostSees(host, ({ waiting }) => waiting.length === 1);
  await host.admit(host.state.waiting[0], true);
  await wordOf(device);
  assert.equal(await gameOf(device).evaluate(({ state }) => state.pattern), 'c__');
  await sees(otherTab, 'You are now playing in another tab');

  await host.remove(host.state.players[0].id);
  await sees(device, 'Your teacher has removed you');
  await device.goto(`${site}race.html#0`);
  await sees(device, 'No race has this code.');
});

test('a pupil whose network has no WebSockets plays past the service worker, even after a reload while offline', async (t) => {
  const host = await openRoom(t, { words: [{ text: 'cat', hint: 'purrs' }] });
  // A service worker needs the loopback address itself.
  const page = await visit(new URL('race.html', server.url).href, { ...PHONE, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.addInitScript(() => {
    // The server refuses an unknown transport, as a school's filter may refuse any WebSocket.
    window.WebSocket = new Proxy(WebSocket, { construct: (Real, [url]) => new Real(url.replace('=websocket', '=refused')) });
  });
  const polls = [];
  page.on('response', (response) => response.url().includes('transport=polling') && polls.push(response.fromServiceWorker()));
  await page.reload();
  await page.getByLabel('The code on the board').fill(host.code);
  await button(page, 'Join').click();
  await giveName(page, 'Ana');
  await sees(page, 'You are in, Ana!');
  await page.context().setOffline(true);
  await page.reload();
  await sees(page, 'The race cannot be reached.');
  await page.context().setOffline(false);
  await sees(page, 'You are in, Ana!');
  await host.start();
  await finishWord(page);
  assert.deepEqual(new Set(polls), new Set([false]));
});

test('a word with a recording is played on her device, and a race that the teacher stops shows her marks', async (t) => {
  const words = ['cat', 'dog'].map((text) => ({ text, audio: SILENCE }));
  const host = await openRoom(t, { words, activity: 'spell' });
  const page = await visit(`${site}race.html#${host.code}`, PHONE);
  await giveName(page, 'Ana');
  await sees(page, 'You are in, Ana!');
  await host.start();
  await gameOf(page).locator('[part=listen]').click();
  await gameOf(page).locator('.writing input').fill('c');
  assert.equal(await gameOf(page).locator('[part=error]').count(), 0);
  await host.end();
  await sees(page, 'The race is over.');
});

test('tiles are raced, and the server ends a word whose time is up', async (t) => {
  const host = await openRoom(t, { words: [{ text: 'llama', hint: 'spits' }], activity: 'tiles' });
  const page = await visit(`${site}race.html#${host.code}`, PHONE);
  await giveName(page, 'Ana');
  await sees(page, 'You are in, Ana!');
  await host.start();
  for (const [index, letter] of [...'llama'].entries()) {
    await gameOf(page)
      .locator('[part~=key][part~=hit]')
      .nth(index - 1)
      .waitFor({ state: index ? 'attached' : 'detached' });
    await gameOf(page).locator(`[part~=key][value=${letter}]:not([part~=hit])`).first().click();
  }
  await hostSees(host, ({ players }) => players[0].results.length);

  const timed = await openRoom(t, { words: ['cat', 'dog'], timeLimit: 1 });
  const ben = await visit(`${site}race.html#${timed.code}`, PHONE);
  await giveName(ben, 'Ben');
  await sees(ben, 'You are in, Ben!');
  await timed.start();
  await sees(ben, 'Time’s up');
  await hostSees(timed, ({ players }) => players[0].results.length);
  const marks = [host, timed].map(({ state }) => state.players[0].results.map(({ won, misses }) => [won, misses]));
  assert.deepEqual(marks, [[[true, 0]], [[false, 0]]]);
});
