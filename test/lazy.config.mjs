// The tests of the four tags again, with each part fetched on demand as in the lazy entry. In Chromium alone, to save time.
import { withDynamicParts } from '../scripts/lazy-parts.js';
import config from '../web-test-runner.config.mjs';

const lazyParts = {
  name: 'lazy-parts',
  transform({ path, body }) {
    const isOurs = path.startsWith('/src/') && path.endsWith('.ts');
    return isOurs ? withDynamicParts(body) : undefined;
  },
};

export default {
  ...config,
  files: ['test/elements/**/*.test.js', '!test/elements/arcade/**'],
  browsers: config.browsers.slice(0, 1),
  plugins: [...config.plugins, lazyParts],
};
