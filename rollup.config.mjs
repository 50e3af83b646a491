import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { groupModules } from './scripts/group-modules.js';
import { licenceBanner } from './scripts/licence-banner.js';
import { minify, shortenCore } from './scripts/minify/index.js';
import { packLocales } from './scripts/pack-locales.js';
import { trimDependencies } from './scripts/trim-dependencies.js';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const isDependency = (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

const STANDALONE = ['hangman', 'hangman-arcade'];

/** Starts from an empty dist, and ends with the custom elements manifest and the Apps Script. */
const housekeeping = {
  name: 'housekeeping',
  buildStart: () => rmSync('dist', { recursive: true, force: true }),
  writeBundle: () => {
    node('node_modules/@custom-elements-manifest/analyzer/cem.js', 'analyze', '--quiet');
    node('scripts/build-apps-script.js');
  },
};

/** One module for each source file, so that a bundler can drop what a program does not use. */
const modules = {
  input: [
    'src/index.ts',
    'src/scores.ts',
    'src/elements/index.ts',
    'src/elements/arcade/index.ts',
    'src/elements/list-preview/index.ts',
    ...readdirSync('src/locales')
      .flatMap((tag) => [`src/locales/${tag}/index.ts`, `src/locales/${tag}/game-only.ts`])
      .filter(existsSync),
    'src/standalone/lazy.ts',
    ...STANDALONE.map((name) => `src/standalone/${name}.ts`),
  ],
  external: isDependency,
  output: {
    dir: 'dist',
    preserveModules: true,
    preserveModulesRoot: 'src',
    entryFileNames: ({ name }) => (name.includes('node_modules') ? 'tslib.js' : '[name].js'),
  },
  plugins: [
    housekeeping,
    // In SVG the slash is what closes a tag.
    minifyTemplates({ failOnError: true, options: { minifyOptions: { keepClosingSlash: true } } }),
    typescript({ noEmit: false, noEmitOnError: true, declaration: true, outDir: 'dist' }),
    shortenCore,
  ],
};

/** The byte order mark makes browsers read a script as UTF-8, even on a page that names no charset or another one. */
const head = { name: 'head', renderChunk: (code, { moduleIds }) => `\ufeff${licenceBanner(moduleIds)}${code}` };

const script = (name) => ({
  input: `dist/standalone/${name}.js`,
  output: { file: `dist/${name}.js`, format: 'iife', name: 'Hangman', extend: true },
  plugins: [groupModules(), packLocales, nodeResolve({ browser: true }), trimDependencies, minify, head],
});

/** With a hash, so that a cached file of another release is never mixed in. A language's file is named after its folder. */
function chunkName({ name, moduleIds }) {
  const [, step] = /^(first|late)-text$/.exec(name) ?? [];
  const language = basename(dirname(moduleIds.at(-1)));
  return `${{ first: language, late: `late-${language}` }[step] ?? name}-[hash:7].js`;
}

/** Keeps what a plain list needs in one file, and what other text needs in a second. That saves requests, and gzips better. */
function readerChunk(id, { getModuleIds, getModuleInfo }) {
  const importsOf = (ending) => {
    const found = new Set([...getModuleIds()].filter((id) => id.replaceAll('\\', '/').endsWith(ending)));
    for (const id of found) for (const imported of getModuleInfo(id).importedIds) found.add(imported);
    return found;
  };
  if (importsOf('/standalone/lazy.js').has(id)) return undefined;
  if (importsOf('/readers/plain.js').has(id)) return 'plain-reader';
  return importsOf('/readers/file.js').has(id) ? 'reader' : undefined;
}

/** One module that fetches its parts as a page needs them. */
const lazy = {
  input: { hangman: 'dist/standalone/lazy.js' },
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist/lazy',
    format: 'es',
    chunkFileNames: chunkName,
    hoistTransitiveImports: false,
    manualChunks: readerChunk,
    onlyExplicitManualChunks: true,
  },
  plugins: [groupModules(), nodeResolve({ browser: true }), trimDependencies, minify, head],
};

export default [modules, lazy, ...STANDALONE.map(script)];
