// Checks the files that list the folders of src/locales, or rewrites them with --write.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { keepInStep } from './generated.js';

const HEAD = '// Written by `npm run locales`.\n';

/** The files of a language's folder that each script needs. */
const BUNDLES = {
  game: ['game', 'play', 'lists'],
  arcade: ['arcade', 'teams'],
  site: ['site'],
};

const tags = readdirSync('src/locales').filter(
  (tag) => tag !== 'en' && tag !== 'bundled' && existsSync(`src/locales/${tag}/game.ts`),
);
const filesOf = (tag, parts) => parts.filter((part) => existsSync(`src/locales/${tag}/${part}.ts`));
const merged = (names) => `{ ${names.map((name) => `...${name}`).join(', ')} }`;

/** The entry `hangman-elements/locales/TAG`. */
function entry(tag) {
  const parts = filesOf(tag, [...BUNDLES.game, ...BUNDLES.arcade]);
  const imports = parts.map((part) => `import { ${part} } from './${part}.js';\n`).join('');
  return `${HEAD}import { registerLocale } from '../../elements/text/translate.js';\n${imports}\nregisterLocale('${tag}', ${merged(parts)});\n`;
}

/** The entry `hangman-elements/locales/TAG/game`, which is also the lazy build's file for that language. */
function gameEntry(tag) {
  const parts = filesOf(tag, BUNDLES.game);
  const imports = parts.map((part) => `import { ${part} } from './${part}.js';\n`).join('');
  return `${HEAD}import { shipLocale } from '../../elements/text/translate.js';\n${imports}\nshipLocale('${tag}', ${merged(parts)});\n`;
}

function lazyTable() {
  const rows = tags.map((tag) => `  ${tag}: () => import('../${tag}/game-only.js'),\n`).join('');
  return `${HEAD}\nexport const LAZY_TEXT: Readonly<Record<string, () => Promise<object>>> = {\n${rows}};\n`;
}

/** Some files of every language, in one table. */
function bundle(name, parts) {
  const imports = tags.flatMap((tag) =>
    filesOf(tag, parts).map((part) => `import { ${part} as ${tag}_${part} } from '../${tag}/${part}.js';\n`),
  );
  const rows = tags.map((tag) => `  ${tag}: ${merged(filesOf(tag, parts).map((part) => `${tag}_${part}`))},\n`);
  return `${HEAD}${imports.join('')}\nexport const ${name.toUpperCase()}_TEXT = {\n${rows.join('')}};\n`;
}

mkdirSync('src/locales/bundled', { recursive: true });
for (const tag of tags) keepInStep(`src/locales/${tag}/index.ts`, entry(tag), 'locales');
for (const tag of tags) keepInStep(`src/locales/${tag}/game-only.ts`, gameEntry(tag), 'locales');
keepInStep('src/locales/bundled/lazy.ts', lazyTable(), 'locales');
for (const [name, parts] of Object.entries(BUNDLES)) keepInStep(`src/locales/bundled/${name}.ts`, bundle(name, parts), 'locales');
