import { buildSync } from 'esbuild';

/** Serves @sinonjs/fake-timers, which is CommonJS, as a module. */
export const fakeTimersPlugin = {
  name: 'fake-timers',
  serve({ path }) {
    if (path !== '/fake-timers.js') return undefined;
    return buildSync({ entryPoints: ['@sinonjs/fake-timers'], bundle: true, format: 'esm', external: ['util'], write: false })
      .outputFiles[0].text;
  },
};
