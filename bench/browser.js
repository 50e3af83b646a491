// In Chromium: from a key press to its paint, and what many rounds and many elements leave behind.
import { chromium } from 'playwright-core';
import { chromiumPath } from '../scripts/browsers.js';
import { report } from './measure.js';

const FRAME_MS = 1000 / 60;
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

async function open(browser, markup) {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html>${markup}`);
  await page.addScriptTag({ path: 'dist/hangman.js' });
  return { page, devtools: await page.context().newCDPSession(page) };
}

/** The median ms from a key's own time stamp to the first task after the next paint. */
async function keyToPaint(browser, markup, prepare) {
  const { page, devtools } = await open(browser, markup);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(() => {
    window.delays = [];
    const afterPaint = ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(0));
    };
    addEventListener('keydown', afterPaint, true);
  });
  for (let round = 0; round < 8; round++) {
    await page.evaluate(prepare);
    for (const letter of 'eazlxpqh') {
      await page.waitForTimeout(150);
      await page.keyboard.press(letter);
    }
  }
  const delays = await page.evaluate('delays');
  await page.close();
  return median(delays);
}

/** Heap and listeners gained by a third run of `work`; the first two warm up compiled code and caches. */
async function growth(browser, name, markup, work) {
  const { page, devtools } = await open(browser, markup);
  const snapshots = [];
  for (let run = 0; run < 3; run++) {
    await page.evaluate(work);
    await page.waitForTimeout(300);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    snapshots.push({ ...(await devtools.send('Runtime.getHeapUsage')), ...(await devtools.send('Memory.getDOMCounters')) });
  }
  const [, before, after] = snapshots;
  report(`${name}: heap after, against before`, after.usedSize / before.usedSize, {
    atMost: 1.02,
    note: `${after.usedSize - before.usedSize} B`,
  });
  report(`${name}: listeners gained`, after.jsEventListeners - before.jsEventListeners, { atMost: 0 });
  report(`${name}: DOM nodes gained`, after.nodes - before.nodes, { atMost: 0 });
  await page.close();
}

export async function benchBrowser() {
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const bare = await keyToPaint(browser, '<button onkeydown="this.textContent = event.key">x</button>', () =>
    document.querySelector('button').focus(),
  );
  const game = await keyToPaint(browser, '<hangman-game words="elephant"></hangman-game>', async () => {
    const element = document.querySelector('hangman-game');
    await element.newRound();
    element.focus();
  });
  const note = `${game.toFixed(1)} ms against ${bare.toFixed(1)}`;
  report('Key to paint, CPU slowed 4 times: frames behind a bare button', (game - bare) / FRAME_MS, { atMost: 1, note });

  await growth(browser, '1,000 rounds', '<hangman-game words="owl,fox,elk"></hangman-game>', async () => {
    const element = document.querySelector('hangman-game');
    for (let round = 0; round < 1000; round++) {
      await element.newRound();
      element.game.guess('z');
      await element.updateComplete;
      element.game.solve(element.game.save().word.text);
      await element.updateComplete;
    }
  });
  await growth(browser, '1,000 elements', '', async () => {
    for (let count = 0; count < 1000; count++) {
      const element = Object.assign(document.createElement('hangman-game'), {
        keyScope: 'page',
        controls: true,
        daily: count % 2 === 0,
      });
      document.body.append(element);
      await (count % 3 ? element.newRound() : element.updateComplete);
      element.remove();
    }
  });
  await browser.close();
}
