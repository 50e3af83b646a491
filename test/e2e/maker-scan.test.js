import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { host } from '../support/browser.js';
import { filmOf, pageWithCamera } from '../support/maker/camera.js';

const { newGame } = await tsImport('../../maker/game.ts', import.meta.url);
const { pack } = await tsImport('../../maker/format/pack.ts', import.meta.url);
const { handInLink } = await tsImport('../../maker/homework/hand-in.ts', import.meta.url);

const SITE = await host('site');
const GAME = newGame('en', [{ text: 'planet' }, { text: 'comet' }]);

const linkOf = (name, gameId = GAME.id) =>
  handInLink({ id: name, gameId, name, at: 0, results: [{ key: 0, won: true, misses: 0 }] }, `${SITE}maker.html`);

const FILM = filmOf([linkOf('Ana'), linkOf('<b>Ben</b>'), linkOf('Ana'), 'A menu', linkOf('Di', 'another')]);

/** Runs in the page, and notes each stream of the camera and the pitch of each beep. */
function listen() {
  Object.assign(window, { streams: [], beeps: [] });
  const { getUserMedia } = MediaDevices.prototype;
  MediaDevices.prototype.getUserMedia = async function (wishes) {
    const stream = await getUserMedia.call(this, wishes);
    window.streams.push(stream);
    await window.answered;
    return stream;
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function () {
    window.beeps.push(this.frequency.value);
    start.call(this);
  };
}

async function openResults(page) {
  await page.addInitScript(listen);
  await page.goto(`${SITE}maker.html#${pack(GAME)}`);
  await page.locator(`a[href="#game/${GAME.id}/results"]`).first().click();
  return page;
}

const press = (page, name) => page.getByRole('button', { name }).click();
const isReleased = (page, count) =>
  page.waitForFunction((count) => window.streams.length === count && window.streams.every(({ active }) => !active), count);

test('each code is counted once, with a beep and the name, by a decoder that comes from the site only then', async (t) => {
  const page = await pageWithCamera(t, { film: FILM });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openResults(page);
  const decoders = () => requests.filter((url) => /on-demand\/scan-decoder/.test(url)).length;
  await page.locator('maker-scanner [role=status]').evaluate((status) => {
    window.news = new Set();
    const note = () => status.textContent && window.news.add(status.textContent);
    new MutationObserver(note).observe(status, { subtree: true, childList: true, characterData: true });
  });
  assert.equal(decoders(), 0);

  await press(page, 'Scan hand-ins');
  const expected = ['Added: Ana', 'Added: <b>Ben</b>', 'This QR code is not a hand-in.', 'Kept, but for another assignment: Di'];
  await page.waitForFunction((expected) => expected.every((text) => window.news.has(text)), expected);
  await press(page, 'Stop scanning');
  await isReleased(page, 1);
  await press(page, 'Scan hand-ins');
  await page.waitForFunction(() => window.news.has('Already here: Ana'));
  await page.getByRole('heading', { name: '2 hand-ins', exact: true }).waitFor();
  assert.equal(await page.evaluate(() => window.beeps.filter((hertz) => hertz > 1000).length), 2);
  assert.equal(decoders(), 1);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(SITE)),
    [],
  );
});

test('the camera is released however she leaves, also before the browser has answered', async (t) => {
  const page = await openResults(await pageWithCamera(t, { film: FILM }));
  await page.evaluate(() => void (window.answered = new Promise((resolve) => (window.answer = resolve))));
  await press(page, 'Scan hand-ins');
  await press(page, 'Stop scanning');
  await page.evaluate(() => window.answer());
  await isReleased(page, 1);

  const ways = [
    () => document.dispatchEvent(new Event('visibilitychange')),
    () => window.streams.at(-1).getTracks()[0].dispatchEvent(new Event('ended')),
    () => void (location.hash = 'games'),
  ];
  for (const [index, leave] of ways.entries()) {
    await press(page, 'Scan hand-ins');
    await page.locator('maker-scanner video').waitFor();
    await page.evaluate(leave);
    await isReleased(page, index + 2);
  }
});

test('she is told why there is no scanning', async (t) => {
  const refused = await openResults(await pageWithCamera(t, { film: FILM, isAllowed: false }));
  const bare = await openResults(await pageWithCamera(t, {}));
  const offline = await openResults(await pageWithCamera(t, { film: FILM }));
  const tells = async (page, text) => {
    await press(page, 'Scan hand-ins');
    await page.getByRole('alert').filter({ hasText: text }).waitFor();
  };
  await tells(refused, 'The camera is blocked.');
  await tells(bare, 'No camera was found.');
  await bare.evaluate(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await tells(bare, 'only at an https address');
  await offline.route(/scan-decoder/, (route) => route.abort());
  await tells(offline, 'could not be loaded');
  await isReleased(offline, 1);
});
