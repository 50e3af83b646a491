// In Chromium: the longest task that a large list causes, against one plain split of its text into a Set.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/browsers.js';
import { report } from './measure.js';

const ORIGIN = 'http://localhost/';

const inCategories = (text) => {
  const rows = text.split(/\r?\n/, 200_000).map((word, index) => `${word.replaceAll(/[",]/g, '')},Topic ${index % 4000}`);
  return `word,category\n${rows.join('\n')}`;
};

const settings = async (page) => {
  await page.locator('[part~=key]').first().waitFor();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Word length').waitFor();
};

const play = async (page) => {
  await page.locator('[value=play]').click();
  await page.getByLabel('Difficulty').waitFor();
};

const duel = async (page) => {
  await page.getByLabel('Opponent').selectOption('hard');
  await page.locator('[part=start]').click();
  await page.locator('[part~=key][value=q]').click();
  await page.waitForFunction(() => document.querySelector('hangman-duel').duel.state.round.guesses.length > 1);
};

async function measure(browser, name, text, tag, act) {
  const page = await browser.newPage();
  await page.route('**/*', (route) => route.fulfill({ body: route.request().url() === ORIGIN ? '<!doctype html><body>' : text }));
  await page.goto(ORIGIN);
  await page.addScriptTag({ content: readFileSync('dist/hangman-arcade.js', 'utf8') });
  const baseline = await page.evaluate(async () => {
    const list = await (await fetch('list')).text();
    const times = [1, 2, 3].map(() => {
      const start = performance.now();
      new Set(list.split('\n'));
      return performance.now() - start;
    });
    return times.sort((one, other) => one - other)[1];
  });
  await page.evaluate((markup) => {
    // Tasks under 50 ms are not reported.
    window.longest = 50;
    const note = (tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    document.body.innerHTML = markup;
  }, tag);
  await act(page);
  await page.waitForTimeout(200);
  const longest = await page.evaluate('longest');
  const note = `${longest === 50 ? 'under 50' : longest} ms against ${baseline.toFixed(0)}`;
  report(`Longest task, ${name}`, longest / Math.max(50, baseline), { atMost: 1, note });
  await page.close();
}

export async function benchFreezes(bytes) {
  const text = new TextDecoder().decode(bytes);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const firstKey = (page) => page.locator('[part~=key]').first().waitFor();
  const withControls = '<hangman-game src="list" controls></hangman-game>';
  await measure(browser, 'rounds="all"', text, '<hangman-game src="list" rounds="all"></hangman-game>', firstKey);
  await measure(browser, 'the settings', text, withControls, settings);
  await measure(browser, 'the settings, 4,000 categories', inCategories(text), withControls, settings);
  await measure(browser, "the arcade's Play", text, '<hangman-arcade src="list"></hangman-arcade>', play);
  await measure(browser, 'a duel with the computer', text, '<hangman-duel src="list" dictionary="list"></hangman-duel>', duel);
  await browser.close();
}
