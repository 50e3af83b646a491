import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumArgs, chromiumPath, firefoxPath, webkitDriverPath } from './scripts/browsers.js';
import { fakeTimersPlugin } from './test/support/fake-timers-plugin.js';
import { inputPlugin } from './test/support/input-plugin.js';
import { listServer } from './test/support/list-server.js';
import { webkitLauncher } from './test/support/webkit-launcher.js';

const puppeteer = (name, launchOptions) => Object.assign(chromeLauncher({ launchOptions }), { name });

const installed = {
  chromium: chromiumPath && puppeteer('Chromium', { executablePath: chromiumPath, args: chromiumArgs }),
  firefox: firefoxPath && puppeteer('Firefox', { browser: 'firefox', executablePath: firefoxPath, args: [] }),
  webkit: webkitDriverPath && webkitLauncher(webkitDriverPath),
};

/** Chromium alone, unless BROWSERS names others. */
const browsers = (process.env.BROWSERS ?? 'chromium').split(',').map((name) => {
  if (!installed[name])
    throw new Error(`BROWSERS names "${name}", which was not found. docs/architecture.md says what to install.`);
  return installed[name];
});

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  // Pages that run side by side take the focus from each other.
  concurrency: 1,
  concurrentBrowsers: 1,
  browsers,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), inputPlugin, fakeTimersPlugin],
  middleware: [listServer()],
  testFramework: { config: { timeout: 120_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
