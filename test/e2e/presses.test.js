// Double taps on a phone, and double or held keys. Each press carries its own time, so a slow machine changes nothing.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderWith, host, pause, visit } from '../support/browser.js';

const site = await host(
  folderWith({
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'dictionary.csv': readFileSync('demo/static/dictionary.csv'),
  }),
);

async function phone(t, markup) {
  const body = `<!doctype html><meta name="viewport" content="width=device-width">${markup}<script src="hangman-arcade.js"></script>`;
  const route = [new URL(site).href, (request) => request.fulfill({ contentType: 'text/html', body })];
  const page = await visit(site, { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, route });
  t.after(() => page.context().close());
  return page;
}

const key = (page, letter) => page.locator(`[part~=key][value="${letter}"][aria-disabled=false]`);
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).first();
const guesses = (page) => page.locator('hangman-game').evaluate(({ state }) => state.guesses.map(({ text }) => text).join(''));
const isOver = (page) => page.locator('[part=end]').isVisible();

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends each gesture `gap` ms after the one before, well apart from the presses around them. */
async function perform(page, gestures, gap = 150) {
  const devtools = await page.context().newCDPSession(page);
  await pause(page);
  const start = Date.now();
  for (const [index, events] of gestures.entries()) {
    for (const [method, event] of events) await devtools.send(method, { ...event, timestamp: (start + index * gap) / 1000 });
    // The page gets the same time to answer as a player would give it.
    await sleep(gap);
  }
}

const tapAt = (point) => [
  ['Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }],
  ['Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }],
];

const ENTER = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, text: '\r' };
const enterDown = (autoRepeat) => ['Input.dispatchKeyEvent', { type: 'keyDown', ...ENTER, autoRepeat }];
const enterUp = ['Input.dispatchKeyEvent', { type: 'keyUp', ...ENTER }];
const enter = [enterDown(false), enterUp];

/** Taps twice, and gives the number of taps that got through to the page. */
async function doubleTap(page, locator, gap) {
  const point = await centreOf(locator);
  await page.evaluate(() => {
    window.taps = 0;
    document.onmousedown = () => void window.taps++;
  });
  await perform(page, [tapAt(point), tapAt({ x: point.x + 3, y: point.y + 2 })], gap);
  return page.evaluate('taps');
}

async function typeIn(page, text) {
  await key(page, text[0]).waitFor();
  await page.locator('hangman-game').evaluate((game) => game.focus());
  await page.keyboard.type(text);
}

for (const letter of 'pqrs') {
  test(`a double tap on a last letter, ${letter}, leaves the end screen on show`, async (t) => {
    const page = await phone(t, `<hangman-game words="a${letter}e"></hangman-game>`);
    await typeIn(page, 'ae');
    await doubleTap(page, key(page, letter));
    assert.equal(await isOver(page), true);
    assert.equal(await page.locator('[part=again]:focus').count(), 1);
  });
}

for (const [name, rounds] of Object.entries({ 'Play again': '', 'Next word': 'rounds="2"' })) {
  test(`a double tap on "${name}" makes no guess`, async (t) => {
    const page = await phone(t, `<hangman-game words="owl,low" ${rounds}></hangman-game>`);
    await typeIn(page, 'owl');
    await doubleTap(page, button(page, name));
    assert.equal(await guesses(page), '');
  });
}

test('a second tap that comes later is meant', async (t) => {
  const page = await phone(t, '<hangman-game words="owl"></hangman-game>');
  await typeIn(page, 'owl');
  await doubleTap(page, button(page, 'Play again'), 450);
  assert.equal((await guesses(page)).length, 1);
});

test('fast taps on either side of the line between two keys both count', async (t) => {
  const page = await phone(t, '<hangman-game words="owl"></hangman-game>');
  const [a, b] = [await centreOf(key(page, 'a')), await centreOf(key(page, 'b'))];
  const line = (a.x + b.x) / 2;
  await perform(page, [tapAt({ x: line - 10, y: a.y }), tapAt({ x: line + 10, y: a.y })], 60);
  assert.equal(await guesses(page), 'ab');
});

test('a double or held Enter stops at the end screen, and again before the first guess', async (t) => {
  const held = [[enterDown(false)], ...Array(5).fill([enterDown(true)]), [enterUp]];
  for (const presses of [[enter, enter], held]) {
    const page = await phone(t, '<hangman-game words="owl"></hangman-game>');
    await typeIn(page, 'ow');
    await key(page, 'l').focus();
    await perform(page, presses);
    assert.equal(await isOver(page), true);
    await perform(page, presses);
    assert.equal(await guesses(page), '');
  }
});

test('a double Enter on a wrong word presses no key for the next player', async (t) => {
  const page = await phone(t, '<hangman-duel words="owl"></hangman-duel>');
  await button(page, 'Start').tap();
  await page.locator('[part=solve] input').fill('elk');
  await perform(page, [enter, enter]);
  assert.deepEqual([await guesses(page), await page.locator('[part~=key]:focus').count()], ['elk', 1]);
});

test('a field that appears under the finger gets no focus, but only where the page asks for the guard', async (t) => {
  for (const [attribute, focused] of Object.entries({ 'data-press-guard': 0, '': 1 })) {
    const page = await phone(t, `<p ${attribute}><button onclick="this.outerHTML = '<input>'">Rename</button></p>`);
    await doubleTap(page, button(page, 'Rename'));
    assert.equal(await page.locator('input:focus').count(), focused);
  }
});

test('nothing listens for presses on the window or the document', async (t) => {
  const page = await phone(t, '<hangman-game words="owl"></hangman-game>');
  await key(page, 'o').tap();
  const devtools = await page.context().newCDPSession(page);
  const typesOn = async (expression) => {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return listeners.map(({ type }) => type);
  };
  // Playwright listens on the window for the mouse, but not for keys.
  assert.equal((await typesOn('document.querySelector("hangman-game")')).includes('keydown'), true);
  assert.equal([...(await typesOn('window')), ...(await typesOn('document'))].includes('keydown'), false);
});

test("a script's click is never held back", async (t) => {
  const page = await phone(t, '<hangman-game words="owl"></hangman-game>');
  await typeIn(page, 'ow');
  await page.locator('hangman-game').evaluate((game) => {
    game.addEventListener('hangman-end', async () => {
      await game.updateComplete;
      game.shadowRoot.querySelector('[part=again]').click();
    });
  });
  await key(page, 'l').tap();
  await key(page, 'l').waitFor();
  assert.equal(await guesses(page), '');
});

test('a double tap on "Sign up" opens the form and no more', async (t) => {
  const page = await phone(t, '<hangman-arcade words="owl"></hangman-arcade>');
  assert.equal(await doubleTap(page, button(page, 'Sign up')), 1);
  assert.equal(await page.getByLabel('Email').isVisible(), true);
  assert.equal(await page.locator('input:focus').count(), 0);
});

test('a double tap on "Rematch" makes no guess', async (t) => {
  const page = await phone(t, '<hangman-duel words="owl"></hangman-duel>');
  await button(page, 'Start').tap();
  await typeIn(page, 'owl');
  await doubleTap(page, button(page, 'Rematch'));
  assert.equal(await guesses(page), '');
});

test('a double tap on "Undo" takes back one move', async (t) => {
  const page = await phone(t, '<hangman-teams words="owl"></hangman-teams>');
  await button(page, 'Start').tap();
  await typeIn(page, 'xyz');
  await doubleTap(page, button(page, 'Undo'));
  assert.equal(await guesses(page), 'xy');
});

test('a double tap on "Skip" shows the story, and one on "Continue" makes no guess', async (t) => {
  const page = await phone(t, '<hangman-campaign player="Ada"></hangman-campaign>');
  // On a slow machine the story would end, and take "Skip" away, before the tap.
  await page.evaluate(() => void (window.setInterval = () => 0));
  await button(page, 'Start').tap();
  await doubleTap(page, button(page, 'Skip'));
  assert.equal(await doubleTap(page, button(page, 'Continue')), 1);
  assert.equal(await guesses(page), '');
});

for (const answer of ['Yes, there', 'No', 'Undo']) {
  test(`a double tap on "${answer}" in "I guess your word" counts once`, async (t) => {
    const page = await phone(t, '<hangman-arcade words="owl" dictionary="dictionary.csv"></hangman-arcade>');
    await button(page, /^I guess your word/).tap();
    await button(page, 'Start').tap();
    await button(page, 'No').tap();
    if (answer !== 'No') await button(page, answer === 'Undo' ? 'No' : 'Place 2').tap();
    assert.equal(await doubleTap(page, button(page, answer)), 1);
  });
}
