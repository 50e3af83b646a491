// Finds the browsers that the tests run in. Run directly, it stops with advice if Chromium is missing.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import which from 'which';

function find(setting, candidates) {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is "${chosen}", but there is no such file.`);
  return chosen || candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

export const chromiumPath = find('CHROME_PATH', [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]);

export const firefoxPath = find('FIREFOX_PATH', ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox']);

export const webkitDriverPath = find('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);

/** Chromium refuses to start as root with its sandbox on. */
export const chromiumArgs = ['--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

if (process.argv[1] === fileURLToPath(import.meta.url) && !chromiumPath) {
  console.error(
    'The tests need Chromium or Chrome. Install one (on Debian: sudo apt install chromium), or set CHROME_PATH to it.',
  );
  process.exit(1);
}
