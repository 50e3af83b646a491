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

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'test/fixtures']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['test/elements/**'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['{src,demo,apps-script}/**/*.ts'],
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
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(lit|@lit)|(^|/)elements(/|$)', message: 'src/core knows no DOM and no Lit.' }] },
      ],
    },
  },
);
