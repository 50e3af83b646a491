// The tests of what the lazy entry fetches on demand, with each part arriving late. In Chromium alone, to save time.
import config from '../web-test-runner.config.mjs';

const lateParts = {
  name: 'late-parts',
  resolveImport: ({ source }) => (source === './parts/index.js' ? '/test/support/late-parts.js' : undefined),
};

export default {
  ...config,
  files: [
    'test/elements/extras/*.test.js',
    'test/elements/game/{loading,storage,typing}.test.js',
    'test/elements/list-preview/own-list.test.js',
    'test/elements/panels/panels.test.js',
  ],
  browsers: config.browsers.slice(0, 1),
  plugins: [lateParts, ...config.plugins],
};
