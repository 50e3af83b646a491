// One file for all the examples, since they share one install.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { answerOf, host, pressKeys, visit } from '../support/browser.js';
import { folder, script, startServer, succeeds } from '../support/examples/install.js';
import { FRAMEWORKS } from '../support/examples/mistakes.js';

/** Writes a list of one word, and returns its name. */
function listOf(word) {
  writeFileSync(join(folder, `${word}.txt`), word);
  return `${word}.txt`;
}

for (const [name, { extension, mistakes }] of Object.entries(FRAMEWORKS)) {
  describe(name, () => {
    let url;
    before(async () => {
      await Promise.all([succeeds(script(`check:${name}`)), succeeds(script(`build:${name}`))]);
      url = await host(join(folder, name, 'dist'));
    });

    test('the type check rejects each wrong prop and event', async () => {
      const source = readFileSync(join(folder, name, `WithElement.${extension}`), 'utf8');
      mistakes.forEach(([right, wrong], index) => {
        assert.ok(source.includes(right), right);
        writeFileSync(join(folder, name, `Wrong${index}.${extension}`), source.replace(right, wrong));
      });
      // Its other formats quote the source, where any mistake would be found.
      const { code, output } = await script(`check:${name}`, { argument: name === 'svelte' ? '--output machine' : '' });
      assert.notEqual(code, 0);
      const errors = output.split(/(?=Wrong\d)/);
      mistakes.forEach(([, wrong, message], index) => {
        const isRejected = errors.some((error) => error.startsWith(`Wrong${index}.`) && error.includes(message));
        assert.ok(isRejected, `${wrong} passed:\n${output}`);
      });
    });

    test('the element takes props and tells its events', async () => {
      const page = await visit(url);
      const game = page.locator('hangman-game');
      const word = await answerOf(game);
      assert.match(word, /^(otter|heron)$/);
      assert.equal(await game.locator('[part~=marker]').count(), 5);
      await pressKeys(game, word);
      await page.getByText('Last round: won').waitFor();
      assert.match(await game.locator('[part=end]').innerText(), /You got it!/, 'the app rendered again, and the round stayed');

      await page.getByLabel('Long words').check();
      assert.equal(await answerOf(game), 'salamander');
      await pressKeys(game, 'zyxwv');
      await page.getByText('Last round: lost').waitFor();
      await page.close();
    });

    test('the engine plays with no element, and a new game is followed', async () => {
      const page = await visit(url);
      const section = page.getByRole('region', { name: 'The engine' });
      const press = (label) => section.getByRole('button', { name: label, exact: true }).click();
      const status = section.getByRole('status');
      for (const letter of 'zyxwvut') await press(letter);
      assert.match(await status.innerText(), /^(m a p l e|b i r c h|c e d a r), lives: 0, lost$/);

      await press('New word');
      assert.equal(await status.innerText(), '_ _ _ _ _, lives: 7, playing');
      // Where the c falls tells the three words apart.
      await press('c');
      const rest = { '_ _ _ _ _': 'maple', '_ _ _ c _': 'birh', 'c _ _ _ _': 'edar' }[(await status.innerText()).split(',')[0]];
      for (const letter of rest) await press(letter);
      assert.match(await status.innerText(), /, won$/);
      await page.close();
    });
  });
}

test('the terminal game, the server and the claims about HangmanProps pass the type check', async () => {
  copyFileSync('test/support/examples/props.ts', join(folder, 'server/props.ts'));
  await succeeds(script('check:node'));
});

test('flashcards bring a missed card back by its id, through a reload', async () => {
  await Promise.all([succeeds(script('check:flashcards')), succeeds(script('build:flashcards'))]);
  const page = await visit(await host(join(folder, 'flashcards', 'dist')));
  const game = page.locator('hangman-game');
  for (const [hint, letters] of [
    ['river', 'xyz'],
    ['money', 'bank'],
    ['barks', 'seal'],
    ['river', 'bank'],
  ]) {
    await game.locator('[part=hint]', { hasText: hint }).waitFor();
    await pressKeys(game, letters[0]);
    await page.reload();
    await pressKeys(game, letters.slice(1));
    await game.locator('[part=end]').waitFor();
    if (!(await game.evaluate(({ session }) => session.state.finished))) await game.evaluate((view) => view.newRound());
  }
  assert.equal(await page.locator('output').innerText(), 'Cards to learn: 0');
  assert.deepEqual(await game.evaluate(({ session }) => session.state.results.map(({ id }) => id)), ['c1', 'c2', 'c3', 'c1']);
});

describe('terminal', () => {
  const play = (lines) =>
    succeeds(script('terminal', { argument: listOf('otter'), input: `${lines.join('\n')}\n`, keepsInputOpen: true }));

  test('a win, with each kind of reply on the way', async () => {
    assert.deepEqual((await play(['T', 'z', 't', '?', 'otter'])).split('\n').slice(1), [
      '_ _ _ _ _   lives: 7   misses: none',
      'Yes.',
      '_ t t _ _   lives: 7   misses: none',
      'No.',
      '_ t t _ _   lives: 6   misses: z',
      'You tried that.',
      '_ t t _ _   lives: 6   misses: z',
      'Type one letter, or the whole word.',
      '_ t t _ _   lives: 6   misses: z',
      'Yes.',
      'You won. The word was otter.',
      '',
    ]);
  });

  test('a loss', async () => {
    assert.match(await play([...'abcdfgh']), /lives: 1 {3}misses: a b c d f g\nNo.\nYou lost. The word was otter.\n$/);
  });

  test('it plays the English pack by default, and gives up when the input ends', async () => {
    assert.match(await succeeds(script('terminal')), /^Hint: .+You lost. The word was \w/s);
  });

  test('a missing list is named in one line', async () => {
    const { code, output } = await script('terminal', { argument: 'absent.txt' });
    assert.equal(code, 1);
    assert.match(output, /^.*absent\.txt.*\n$/);
  });
});

describe('server', () => {
  before(() => succeeds(script('build:server')));

  const post = (url, body) => fetch(url, { method: 'POST', body });
  const guess = (text) => JSON.stringify({ kind: 'guess', text });
  const newGame = async (url) => `${url}games/${(await (await post(`${url}games/`, '{"kind":"next","text":""}')).json()).id}`;
  const ready = (page) => page.locator('[part~=key][aria-disabled=false]').first().waitFor();

  /** Plays to a loss, and returns every response that the browser got, less ids, dates and times. */
  async function recordLoss(t, word) {
    const url = await startServer(t, listOf(word));
    const page = await visit('about:blank');
    const responses = [];
    page.on('response', (response) => responses.push(Promise.all([response.allHeaders(), response.text()])));
    await page.goto(url);
    await ready(page);
    await page.keyboard.type('jukeboj1acdfghi');
    assert.match(await page.locator('[part=end]').innerText(), new RegExp(`The word was ${word}`));
    return (await Promise.all(responses)).map(
      ([headers, body]) => JSON.stringify({ ...headers, date: '' }) + body.replace(/"id":"[\w-]{36}"|"(at|seconds)":[\d.]+/g, ''),
    );
  }

  test('the answer reaches the browser with the last move, and no sooner', async (t) => {
    const [one, other] = await Promise.all([recordLoss(t, 'jukebox'), recordLoss(t, 'jukebow')]);
    assert.equal(one.length, 3 + 15, 'the page, its script, the start and each move');
    assert.match(one.pop(), /jukebox/);
    assert.match(other.pop(), /jukebow/);
    for (const response of one) assert.doesNotMatch(response, /jukebox/i);
    // Nor in any disguise: two words that differ in the one hidden letter gave the same bytes.
    assert.deepEqual(one, other);
  });

  test('typing ahead of a slow server loses and reorders no move', async (t) => {
    let release;
    const typed = new Promise((resolve) => (release = resolve));
    const holdFirstMove = async (route) => {
      if (route.request().postDataJSON().text === 'x') await typed;
      await route.continue();
    };
    const page = await visit(await startServer(t, listOf('jukebox')), { route: ['**/games/*', holdFirstMove] });
    await ready(page);
    await page.keyboard.type('xzobqekuj');
    release();
    assert.match(await page.locator('[part=end]').innerText(), /You got it!/);
    const guesses = await page.locator('hangman-game').evaluate(({ state }) => state.guesses);
    assert.equal(guesses.map(({ text }) => text).join(''), 'xzobqekuj');
  });

  test('the page tells a repeat, outlives a failed request and a dropped game, solves, and plays again', async (t) => {
    const faults = [];
    const applyFault = (route) => (faults.length ? faults.shift()(route) : route.continue());
    const page = await visit(await startServer(t, listOf('jukebox')), { route: ['**/games/*', applyFault] });
    const game = page.locator('hangman-game');
    await ready(page);
    await page.keyboard.type('zz');
    await game.locator('[part=message] .repeat').waitFor();

    faults.push((route) => route.abort());
    await page.keyboard.type('j');
    await game.locator('[part=message] .unsent').waitFor();

    faults.push((route) => route.continue({ url: `${route.request().url()}-gone` }));
    await page.keyboard.type('j');
    await game.getByText('7 lives left').first().waitFor();
    assert.equal(await game.evaluate(({ state }) => state.lives), 7);

    await game.locator('[part=solve] input').fill('jukebox');
    await page.keyboard.press('Enter');
    assert.match(await game.locator('[part=end]').innerText(), /You got it!/);
    await game.locator('[part=again]').click();
    await ready(page);
    assert.equal(await game.evaluate(({ state }) => state.pattern), '_______');
    assert.match(await game.locator('[part=progress]').innerText(), /2\D+of\D+10/);
  });

  test('it listens on this machine only, and refuses what is no move', async (t) => {
    const url = await startServer(t);
    assert.equal(new URL(url).hostname, '127.0.0.1');
    const game = await newGame(url);
    for (const body of ['', '{', 'null', '{"kind":"save","text":""}', '{"kind":"guess","text":1}']) {
      assert.equal((await post(game, body)).status, 400, body);
    }
    assert.equal((await post(game, guess('e').padEnd(4097))).status, 413);
    assert.equal((await post(game, guess('e').padEnd(4096))).status, 200);
    assert.equal((await fetch(`${url}server.ts`)).status, 404);
  });

  test('past 1,000 games it drops the one left alone for longest', async (t) => {
    const url = await startServer(t, listOf('jukebox'));
    const [played, idle, third] = [await newGame(url), await newGame(url), await newGame(url)];
    await post(played, guess('e'));
    for (let count = 3; count < 1001; count++) await newGame(url);
    assert.equal((await (await post(played, guess('e'))).json()).outcome, 'repeat');
    const isKept = async (game) => game.endsWith((await (await post(game, guess('e'))).json()).id);
    assert.deepEqual([await isKept(third), await isKept(idle)], [true, false]);
  });
});
