// Records docs/game.gif from a real round. Run `npm run build` first. It needs ImageMagick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';
import { chromiumArgs, chromiumPath } from './browsers.js';

const MAGICK = which.sync('magick', { nothrow: true }) ?? 'convert';
const PAGE = `<!doctype html><body style="margin: 16px; font-family: sans-serif; color: #20203a">
  <hangman-game picture="balloons" hints="shown" key-scope="page"></hangman-game>`;
const WORD = { text: 'penguin', hint: 'It swims, but cannot fly', category: 'Animals' };

const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
const browser = await chromium.launch({ executablePath: chromiumPath, args: chromiumArgs });
const page = await browser.newPage({ viewport: { width: 680, height: 490 } });
const frames = [];

/** Draws the page as it is some milliseconds into its animations, and shows that for `shownMs`. */
async function frame(atMs, shownMs) {
  await page.evaluate((time) => {
    const game = document.querySelector('hangman-game').shadowRoot;
    const roots = [game, ...Array.from(game.querySelectorAll('*'), (element) => element.shadowRoot).filter(Boolean)];
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      animation.pause();
      animation.currentTime = animation.isOld ? 10_000 : time;
      if (time > 1000 && !animation.effect.target.closest('.confetti')) animation.isOld = true;
    }
  }, atMs);
  const path = join(folder, `${frames.length}.png`);
  await page.screenshot({ path });
  frames.push('-delay', String(shownMs / 10), path);
}

await page.setContent(PAGE);
await page.addScriptTag({ path: 'dist/hangman.js' });
await page.locator('hangman-game').evaluate((game, word) => ((game.words = [word]), game.newRound()), WORD);
await frame(2000, 900);
for (const letter of 'eantisgu') {
  await page.keyboard.press(letter);
  await frame(120, 120);
  await frame(2000, 600);
}
await page.keyboard.press('p');
for (let time = 100; time < 1900; time += 120) await frame(time, 120);
await frame(1990, 2000);
await browser.close();

execFileSync(MAGICK, [...frames, '-loop', '0', '+dither', '-colors', '128', '-layers', 'Optimize', 'docs/game.gif']);
rmSync(folder, { recursive: true });
