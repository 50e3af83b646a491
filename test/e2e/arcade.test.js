import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { answerOf, folderWith, host, pressKeys, visit } from '../support/browser.js';
import { startSheet } from '../support/sheet/server.js';

const site = await host(
  folderWith({
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'index.html': '<!doctype html><script src="hangman-arcade.js"></script><hangman-arcade words="owl"></hangman-arcade>',
    'dictionary.txt': 'owl\nzebra',
    'reader.html':
      '<!doctype html><script src="hangman-arcade.js"></script><hangman-arcade dictionary="dictionary.txt"></hangman-arcade>',
    'long.html': `<!doctype html><script src="hangman-arcade.js"></script><body style="margin-block: 100px 200vh">
      <hangman-arcade words="owl,hare,zebra,badger"></hangman-arcade>`,
    'bare.html': '<!doctype html><script src="hangman-arcade.js"></script><hangman-campaign player="Ada"></hangman-campaign>',
    'framed.html': '<!doctype html><iframe sandbox="allow-scripts" src="index.html" width="700" height="700"></iframe>',
  }),
);

async function click(page, ...names) {
  for (const name of names) await page.getByRole('button', { name }).first().click();
}

async function signUpAndWin(page, afterSignUp) {
  await click(page, 'Sign up');
  await page.getByLabel('Name').fill('Ада');
  await page.getByLabel('Email').fill('ada@example.org');
  await page.getByLabel('Email').press('Enter');
  await afterSignUp?.();
  await page.getByText('0 wins').waitFor();
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'owl');
}

test('a player signs up, wins, reloads, is greeted with one win and finds it in the table', async () => {
  const page = await visit(site);
  await signUpAndWin(page);
  await page.getByText('Saved.').waitFor();
  await page.reload();
  await page.getByText('1 win').waitFor();
  assert.match(await page.locator('[part=greeting]').innerText(), /Hello, Ада!/);
  await click(page, 'Scores');
  assert.match(await page.getByRole('table', { name: 'Best scores' }).innerText(), /1\s+Ада/);
  assert.equal(await page.getByText('example.org').count(), 0);
});

/** Signs up where there is a name, and else in. */
async function sign(page, email, name) {
  await click(page, name ? 'Sign up' : 'Sign in');
  if (name) await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Email').press('Enter');
  await page.getByText(/\d wins?/).waitFor();
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

const livesOf = async (page) => {
  await page.locator('[part~=key][aria-disabled=false]').first().waitFor();
  return page.locator('hangman-game').evaluate((game) => game.state.lives);
};

const latestWins = (page) => page.getByRole('table', { name: 'Latest wins' }).locator('tbody bdi');

test("a reload resumes a round, and keeps a guest's win that has no name yet", async () => {
  const page = await visit(site);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'qo');
  await page.reload();
  assert.equal(await livesOf(page), 8);
  await pressKeys(page, 'wl');
  await page.getByText('Saved.').waitFor();
  await page.reload();
  await click(page, 'Scores');
  await latestWins(page).first().waitFor();
  assert.deepEqual(await latestWins(page).allInnerTexts(), ['Guest']);
});

test('a round that is open in two tabs counts once', async () => {
  const page = await visit(site);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'o');
  const tab = await secondTab(page);
  await pressKeys(tab, 'wl');
  await tab.keyboard.type('Kit\n');
  await tab.getByText('Saved.').waitFor();
  await click(page, 'Quit', 'Scores');
  await latestWins(page).first().waitFor();
  assert.deepEqual(await latestWins(page).allInnerTexts(), ['Kit']);
});

test('a round that is left in one tab cannot be won in another', async () => {
  const page = await visit(site);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'o');
  const tab = await secondTab(page);
  await click(tab, 'Menu', 'Leave');
  await page.locator('[part=end]').waitFor();
  assert.equal(await page.locator('hangman-game').evaluate((game) => game.state.status), 'lost');
});

test('a sign-out holds in a second tab, whose settings do not undo it and whose wins are a guest’s', async () => {
  const page = await visit(site);
  await signUpAndWin(page);
  await click(page, 'Quit');
  const tab = await secondTab(page);
  await click(tab, 'Settings');
  await click(page, 'Sign out');
  await tab.getByLabel('Picture').selectOption('flower');
  await page.reload();
  await page.getByText('as a guest').waitFor();
  await click(tab, 'Menu', /^Play Find/, 'Start');
  await pressKeys(tab, 'owl');
  await tab.getByText('Saved.').waitFor();
  await click(tab, 'Quit', 'Scores');
  await latestWins(tab).first().waitFor();
  assert.deepEqual(await latestWins(tab).allInnerTexts(), ['Guest', 'Ада']);
});

test('a round counts for who began it, and the next for who has signed in since', async () => {
  const page = await visit(site);
  await sign(page, 'ada@example.org', 'Ada');
  const tab = await secondTab(page);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'o');
  await click(tab, 'Sign out');
  await sign(tab, 'bo@example.org', 'Bo');
  await tab.reload();
  await tab.getByText('Hello, Bo!').waitFor();
  await pressKeys(page, 'wl');
  await page.getByText('Saved.').waitFor();
  await click(page, 'Play again');
  await pressKeys(page, 'owl');
  await page.getByText('Saved.').waitFor();
  await click(tab, 'Scores');
  await latestWins(tab).first().waitFor();
  assert.deepEqual(await latestWins(tab).allInnerTexts(), ['Bo', 'Ada']);
  const stored = await page.evaluate(() => JSON.parse(localStorage['hangman-elements:arcade/']).sessions);
  assert.equal(Object.keys(stored).length, 1);
});

test("a second tab does not wind a round's clock back", async () => {
  const page = await visit(site);
  const elapsed = (tab) => tab.locator('hangman-game').evaluate(({ game }) => game.save().elapsed);
  await page.clock.install();
  await page.reload();
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'o');
  await page.clock.fastForward(60_000);
  const tab = await secondTab(page);
  await pressKeys(tab, 'wl');
  await page.locator('[part=end]').waitFor();
  for (const each of [page, tab]) assert.ok((await elapsed(each)) >= 60_000, String(await elapsed(each)));
});

test('a run waits for its player while another plays theirs', async () => {
  const page = await visit(`${site}long.html`, { reducedMotion: 'reduce' });
  await sign(page, 'ada@example.org', 'Ada');
  const tab = await secondTab(page);
  await click(page, /^Campaign/, 'Start');
  await page.locator('[part=story]', { hasText: 'Ada' }).waitFor();
  await click(tab, 'Sign out');
  await sign(tab, 'bo@example.org', 'Bo');
  await click(page, 'Start');
  await page.locator('[part=story]', { hasText: 'Bo' }).waitFor();
  await click(tab, 'Sign out');
  await sign(tab, 'ada@example.org');
  await page.reload();
  await page.locator('[part=story]', { hasText: 'Ada' }).waitFor();
});

test('a round and a run that version 1 stored, with no owner, open for the player who is signed in', async () => {
  const page = await visit(`${site}bare.html`, { reducedMotion: 'reduce' });
  const stored = readFileSync('test/fixtures/arcade-memory-v2.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('hangman-elements:arcade/', text), stored);
  await page.goto(`${site}long.html`);
  assert.equal(await livesOf(page), 8);
  await pressKeys(page, 'hare');
  await page.getByText('Saved.').waitFor();
  await click(page, 'Quit', 'Scores');
  await latestWins(page).first().waitFor();
  assert.deepEqual(await latestWins(page).allInnerTexts(), ['Ada']);
  await click(page, 'Menu', /^Campaign/);
  await page.locator('[part~=key][value=q][aria-disabled=true]').waitFor();
  await click(page, 'Menu', 'Leave', /^Campaign/, 'Start');
});

test('a reload comes back to a duel and to a campaign', async () => {
  const page = await visit(`${site}reader.html`, { reducedMotion: 'reduce' });
  await click(page, /^Duel/, 'Start');
  await pressKeys(page, 'q');
  await page.reload();
  await page.getByText('Your turn, Player 2').first().waitFor();
  await click(page, 'Menu', 'Leave', /^Campaign/);
  await page.getByLabel('Name').fill('Kit');
  await click(page, 'Start', 'Continue');
  await pressKeys(page, 'q');
  await page.reload();
  await page.getByText('Level 1 of 4').waitFor();
});

test('"I guess your word" survives a reload, and two tabs share it until one leaves', async () => {
  const page = await visit(`${site}reader.html`);
  await click(page, /^I guess/, 'Start', 'No');
  await page.reload();
  await page.getByText('6 lives left').waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await click(other, 'No');
  await page.getByText('5 lives left').waitFor();
  await click(page, 'Undo');
  await other.getByText('6 lives left').waitFor();
  await click(other, 'Menu', 'Leave');
  await page.getByRole('button', { name: 'Start' }).waitFor();
});

test("a guest's name that is typed but not saved outlasts a reload", async () => {
  const page = await visit(site);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'owl');
  await page.getByLabel('Your name').fill('Zoe');
  await page.reload();
  await click(page, 'Scores');
  await page.getByText('Zoe').first().waitFor();
});

test('after a sign-out in another tab, no duel or run goes on crediting the player', async () => {
  for (const mode of [/^Duel/, /^Campaign/]) {
    const page = await visit(`${site}long.html`, { reducedMotion: 'reduce' });
    await click(page, 'Sign up');
    await page.getByLabel('Name').fill('Ada');
    await page.getByLabel('Email').fill('ada@example.org');
    await page.getByLabel('Email').press('Enter');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await click(page, mode, 'Start');
    await page.locator('hangman-game, [part=story]').waitFor();
    await click(other, 'Sign out');
    await page.getByRole('button', { name: 'Start' }).waitFor();
    await click(other, 'Sign in');
    await other.getByLabel('Email').fill('ada@example.org');
    await other.getByLabel('Email').press('Enter');
    await page.locator('hangman-game, [part=story]').waitFor();
    await page.context().close();
  }
});

test('on a phone, a win shows its buttons, and the next round or screen starts at its top', async () => {
  const page = await visit(`${site}long.html`, { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
  const isInView = (locator) =>
    locator.evaluate(async (element) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { top, bottom } = element.getBoundingClientRect();
      return top > -1 && bottom <= innerHeight;
    });
  async function winAndPress(part) {
    await page.keyboard.type(await answerOf(page.locator('hangman-game')));
    const button = page.locator(`[part=${part}]`);
    assert.ok(await isInView(button), part);
    await button.evaluate((element) => element.scrollIntoView());
    await button.click();
  }
  await click(page, /^Play Find/, 'Start');
  await winAndPress('again');
  assert.ok(await isInView(page.locator('hangman-word')));
  await winAndPress('quit');
  assert.ok(await isInView(page.locator('[part=greeting]')));
  await click(page, /^Duel/, 'Start');
  await page.keyboard.type(await answerOf(page.locator('hangman-game')));
  await page.locator('[part=again]').evaluate((element) => element.scrollIntoView());
  await click(page, 'Rematch');
  assert.ok(await isInView(page.locator('[part~=turn]')));
});

test('Back closes a screen, asks first in a round, and leaves the page from the menu', async () => {
  const page = await visit(`${site}bare.html`);
  await page.goto(site);
  await page.evaluate(() => history.replaceState({ route: 7 }, ''));
  const back = () => page.evaluate(() => history.back());
  await click(page, 'Scores');
  assert.equal(await page.evaluate(() => history.state.route), 7);
  await back();
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'q');
  await back();
  await click(page, 'Keep playing');
  await page.reload();
  assert.equal(await livesOf(page), 8);
  await back();
  await click(page, 'Leave', 'Settings');
  await page.evaluate(() => (location.hash = 'notes'));
  await back();
  await page.waitForURL(site);
  await click(page, 'Menu');
  await back();
  await page.waitForURL(`${site}bare.html`);
});

test('a double tap on "No" answers one question', async () => {
  const page = await visit(`${site}reader.html`);
  await click(page, /^I guess/, 'Start');
  await page.locator('[part=answer]').dblclick({ delay: 40 });
  assert.equal(await page.locator('hangman-health').evaluate((health) => health.state.guesses.length), 1);
});

test('a wrong class code is named after the round and in the menu', async (t) => {
  const sheet = await startSheet({ classCode: '3b' });
  t.after(() => sheet.close());
  const page = await visit(site);
  await page
    .locator('hangman-arcade')
    .evaluate((arcade, url) => Object.assign(arcade, { sheet: url, classCode: '4a' }), sheet.url);
  await click(page, /^Play Find/, 'Start');
  await pressKeys(page, 'owl');
  await page.getByText('the class code is wrong').waitFor();
  await click(page, 'Quit');
  await page.getByText(/Results waiting: 1.*class code is wrong/).waitFor();
});

test('scores move to a new device as a file, importing twice adds nothing, and the CSV is for a spreadsheet', async () => {
  const old = await visit(site, { locale: 'en-SE' });
  await signUpAndWin(old);
  await click(old, 'Quit', 'Settings');
  const [download] = await Promise.all([old.waitForEvent('download'), click(old, 'Export (JSON)')]);
  const page = await visit(site);
  await click(page, 'Settings');
  for (const added of [1, 0]) {
    await page.locator('[type=file]').setInputFiles(await download.path());
    await page.getByText(`New results: ${added}`).waitFor();
  }
  const [csv] = await Promise.all([old.waitForEvent('download'), click(old, 'Export (CSV)')]);
  assert.match(readFileSync(await csv.path(), 'utf8'), /;Ада;round;classic;/);
  await page.locator('[type=file]').setInputFiles(await csv.path());
  await page.getByText('Choose a file made with “Export (JSON)”').waitFor();
});

test('with a sheet, a win on one device is in the table on another, where signing in needs the code', async (t) => {
  const sheet = await startSheet({ classCode: '3b' });
  t.after(() => sheet.close());
  const [first, second] = [await visit(site), await visit(site)];
  for (const page of [first, second]) {
    await page
      .locator('hangman-arcade')
      .evaluate((arcade, url) => Object.assign(arcade, { sheet: url, classCode: '3b' }), sheet.url);
  }
  let code;
  await signUpAndWin(first, async () => {
    code = await first.getByRole('heading', { name: 'Player code' }).locator('bdi').innerText();
    await click(first, 'Continue');
  });
  assert.equal(code, sheet.rows('Players')[0]['Player code']);
  await first.getByText('Saved.').waitFor();
  await click(second, 'Scores');
  assert.match(await second.getByRole('table', { name: 'Latest wins' }).innerText(), /Ада/);

  await click(second, 'Menu', 'Sign in');
  await second.getByLabel('Email').fill('ada@example.org');
  await click(second, 'Sign in');
  await second.getByText('No player has that email and code').waitFor();
  await second.getByLabel('Player code').fill(code);
  await click(second, 'Sign in');
  await second.getByText('1 win').waitFor();
});

test('in a sandboxed frame play goes on, and the player is told that scores will not be kept', async () => {
  const frame = (await visit(`${site}framed.html`)).frameLocator('iframe');
  await signUpAndWin(frame);
  await frame.getByText('scores will not be kept').waitFor();
  await frame.getByText('1 win').waitFor();
});

test('a campaign needs no list, and under reduced motion its story appears at once', async () => {
  const page = await visit(`${site}bare.html`, { reducedMotion: 'reduce' });
  await click(page, 'Start');
  assert.equal((await page.locator('[part=continue]').innerText()).trim(), 'Continue');
});

test('the small script holds nothing of the arcade', () => {
  const [small, whole] = ['hangman', 'hangman-arcade'].map((name) => readFileSync(`dist/${name}.js`, 'utf8'));
  for (const mark of ['hangman-duel', 'indexedDB', 'Tinroof', 'Rematch', 'Solver'])
    assert.deepEqual([small.includes(mark), whole.includes(mark)], [false, true], mark);
});
