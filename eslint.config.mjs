import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What browsers have and Node lacks, and what Node has only in imitation of a page. */
const DOM_GLOBALS = [
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
  'navigator',
  'localStorage',
  'sessionStorage',
  'CustomEvent',
];

const above = (...folders) => `^\\.[./]*/(${folders.join('|')})/`;
const aboveCore = (...folders) => `^(lit|@lit)|${above('elements', ...folders)}`;

/** What each part may not import. src/core knows no Lit and no element. */
const BARRED_IMPORTS = {
  'src/{index,scores}.ts': aboveCore(),
  'src/core/**': aboveCore(),
  'src/core/*.ts': aboveCore('game', 'words', 'scores', 'modes', 'solver'),
  'src/core/game/**': aboveCore('words', 'scores', 'modes', 'solver'),
  'src/core/words/**': aboveCore('scores', 'modes', 'solver'),
  'src/core/scores/**': aboveCore('modes', 'solver'),
  // The package's public entries only, and in one file the form of a message, which no entry offers.
  'maker/**': '(^|/)(src|dist|demo)/',
  'maker/locales/message.ts': '(^|/)(src/(?!locales/message\\.js$)|dist/|demo/)',
  'server/src/**': '^\\.\\./',
  'src/elements/game/**': above('arcade'),
  'src/elements/{health,word,keyboard,shared}/**': above('game', 'arcade'),
};

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'server/site', 'test/fixtures']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['test/elements/**', 'test/support/{arcade,failure-report}.js'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['{src,demo,maker,apps-script,server}/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Handlers are one-line arrows, and guards return early, in functions that declare `void`.
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    // No rule that needs types: the examples' dependencies are not installed here. Their own checks run in the end-to-end tests.
    files: ['examples/**/*.{ts,tsx}'],
    extends: [typescript.configs.strict],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/core/**', 'src/index.ts'],
    rules: {
      'no-restricted-globals': ['error', { globals: DOM_GLOBALS, checkGlobalObject: true }],
    },
  },
  {
    // The rule below sees no `import()`.
    files: ['maker/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression[source.value=/(^|\\W)(src|dist|demo)\\W/]', message: "Use the package's public entries." },
      ],
    },
  },
  ...Object.entries(BARRED_IMPORTS).map(([files, regex]) => ({
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message: 'Imports run one way: see docs/architecture.md.' }] }],
    },
  })),
);
