// Bundles a page of maker/ as modules, so that it fetches a language or a part only when it needs one.
import { basename, dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { rollup } from 'rollup';
import { licenceBanner } from './licence-banner.js';
import { minifyChunk } from './minify/index.js';
import { trimDependencies } from './trim-dependencies.js';

/** What a visitor may never use: a language, a list's readers, the settings, the QR decoder, a race. The service worker keeps every other part with its page. */
const ON_DEMAND = /\/(locales|readers|settings)\/|\/sheet-link\.|\/scan\/decoder\.|\/race\/host\/|\/dist\/client\./;

const typescript = {
  name: 'typescript',
  resolveId: (id, importer) =>
    importer?.endsWith('.ts') && id.startsWith('.') ? resolve(importer, '..', id.replace(/js$/, 'ts')) : null,
  async transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const compilerOptions = { experimentalDecorators: true, useDefineForClassFields: false, verbatimModuleSyntax: true };
    return (await transform(code, { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw: { compilerOptions } })).code;
  },
};

/** A library that is written for bundlers asks Node whether it is in production. */
const production = {
  name: 'production',
  transform: (code) => (code.includes('process.env.NODE_ENV') ? code.replaceAll('process.env.NODE_ENV', '"production"') : null),
};

const minify = { name: 'minify', renderChunk: (code, { moduleIds }) => licenceBanner(moduleIds) + minifyChunk(code, 'es') };

/** A part keeps its name from release to release, and its hash tells the releases apart. */
function chunkName(page, { facadeModuleId, moduleIds, isDynamicEntry }) {
  const source = (facadeModuleId ?? moduleIds.at(-1)).replaceAll('\\', '/').replace(/^.*(?=\/(dist|maker)\/)/, '');
  const name = `${basename(dirname(source))}-${basename(source).replace(/\..*/, '')}`;
  return `assets/${page}/${isDynamicEntry && ON_DEMAND.test(source) ? 'on-demand/' : ''}${name}.[hash].js`;
}

/** Writes the modules into `folder`, and gives the addresses of those that the page starts with, its entry first. */
export async function writeModules(entry, page, folder) {
  const build = await rollup({
    input: entry,
    preserveEntrySignatures: false,
    plugins: [typescript, nodeResolve({ browser: true }), trimDependencies, production, minify],
  });
  const { output } = await build.write({
    dir: folder,
    entryFileNames: `assets/${page}/main.[hash].js`,
    chunkFileNames: (chunk) => chunkName(page, chunk),
    hashCharacters: 'hex',
  });
  return [output[0].fileName, ...output[0].imports];
}
