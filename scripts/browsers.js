// Finds the browsers that the tests run in.
import { existsSync } from 'node:fs';
import which from 'which';

function find(setting, candidates) {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is "${chosen}", but there is no such file.`);
  return chosen || candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

async function playwrightChromium() {
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(existsSync);
}

export const chromiumPath =
  find('CHROME_PATH', [
    // The same engine with no window around it, so a new profile opens several times as fast.
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ]) ?? (await playwrightChromium());

export const firefoxPath = find('FIREFOX_PATH', ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox']);

export const webkitDriverPath = find('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);

export const chromiumArgs = [
  '--disable-background-networking',
  // Imitating a graphics card costs more than drawing without one.
  '--disable-gpu',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
