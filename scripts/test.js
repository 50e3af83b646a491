// Runs the build, the checks and the tests, two stages at a time.
//   node scripts/test.js              everything but the framework examples and the packed server, which install from the registry
//   node scripts/test.js --examples   those too
//   node scripts/test.js check e2e    only these groups, on what is built now
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { chromiumPath } from './browsers.js';
import { getBrowser } from './get-browser.js';
import { runStages, summaryOf } from './stages.js';

/** One more than the cores, since a file often waits for its browser. */
const E2E_FILES_AT_ONCE = availableParallelism() + 1;
const BROWSERS = (process.env.BROWSERS ?? 'chromium').split(',');
const CORE_FILES = ['core/*', 'locales', 'packs', 'maker', 'apps-script', 'scripts']
  .map((folder) => `test/${folder}/*.test.js`)
  .join(' ');
/** It installs from the registry, so it runs with the examples. */
const PACKED_SERVER = 'test/server/packed.test.js';
const SERVER_FILES = readdirSync('test/server')
  .map((name) => `test/server/${name}`)
  .filter((path) => path.endsWith('.test.js') && path !== PACKED_SERVER)
  .join(' ');

/** It ends a test that hangs, and is far above what a slow machine needs. Node 20 applies it to each file, later versions to each test. */
const LIMIT_MS = 12 * 60_000;

const nodeTests = (rest) => `node --test --test-reporter=spec --test-timeout=${LIMIT_MS} ${rest}`;

const elements = (name, browser, command) => ({ group: 'elements', name, command, env: { BROWSERS: browser } });

const check = (name, command, needs) => ({ group: 'check', name, command, needs });

const NODE_STAGES = [
  { group: 'build', name: 'build', command: 'npm run build:demo' },
  check('Prettier', 'prettier --check --cache --cache-strategy content --log-level warn .'),
  check('types of the source', 'tsc'),
  check('types of the Apps Script', 'tsc -p apps-script'),
  check('locales', 'node scripts/locales.js'),
  // The demo, the maker and the server import the built package, so their types need the build.
  check('ESLint', 'eslint .', 'build'),
  check('types of the demo', 'tsc -p demo', 'build'),
  check('types of the maker', 'tsc -p maker', 'build'),
  check('types of the server', 'tsc -p server', 'build'),
  check('API report', 'node scripts/api-report.js', 'build'),
  check('element reference', 'node scripts/element-reference.js', 'build'),
  check('sizes', 'npm run size', 'build'),
  check('package', 'npm run check:package', 'build'),
  { group: 'core', name: 'core', needs: 'build', command: nodeTests(`--import tsx ${CORE_FILES}`) },
  { group: 'server', name: 'server', needs: 'build', command: nodeTests(`--import tsx ${SERVER_FILES}`) },
  { group: 'examples', name: 'examples', needs: 'build', command: nodeTests(`test/examples/*.test.js ${PACKED_SERVER}`) },
];

const BROWSER_STAGES = [
  ...BROWSERS.map((browser) => elements(`elements in ${browser}`, browser, 'web-test-runner')),
  elements('elements, loaded late', BROWSERS[0], 'web-test-runner --config test/lazy.config.mjs'),
  {
    group: 'e2e',
    name: 'end to end',
    needs: 'build',
    command: nodeTests(`--test-concurrency=${E2E_FILES_AT_ONCE} test/e2e/*.test.js`),
  },
];

/** Two stages run at a time. More would finish no sooner on two cores, and would leave a browser too little to answer in time. */
const STAGES = [
  ...NODE_STAGES.map((stage) => ({ ...stage, queue: 'node' })),
  ...BROWSER_STAGES.map((stage) => ({ ...stage, queue: 'browser' })),
];

function stop(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({ options: { examples: { type: 'boolean' } }, allowPositionals: true });
const known = [...new Set(STAGES.map(({ group }) => group))];
const groups = positionals.length ? positionals : known.filter((group) => group !== 'examples');
if (values.examples) groups.push('examples');

const unknown = groups.find((group) => !known.includes(group));
if (unknown) stop(`There is no group "${unknown}". The groups are: ${known.join(', ')}.`);

if (!chromiumPath && groups.some((group) => ['elements', 'e2e', 'examples'].includes(group))) {
  console.log('The tests need Chromium, and none was found. Installing it.');
  if (!getBrowser()) stop('Chromium could not be installed. Install it or Chrome yourself, or set CHROME_PATH to one.');
}

const results = await runStages(STAGES.filter(({ group }) => groups.includes(group)));
console.log(`\n${summaryOf(results, process.uptime())}`);
if (results.some(({ outcome }) => outcome !== 'passed')) process.exitCode = 1;
