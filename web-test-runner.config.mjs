import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumArgs, chromiumPath } from './scripts/browsers.js';
import { listServer } from './test/support/list-server.js';
import { rawKeyPlugin } from './test/support/raw-key-plugin.js';

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  // Pages that run side by side take the focus from each other.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: chromiumPath, args: chromiumArgs } })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }), rawKeyPlugin],
  middleware: [listServer()],
  testFramework: { config: { timeout: 15000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
};
