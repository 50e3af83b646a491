// Checks the files that list the folders of src/locales, or rewrites them with --write.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { keepInStep } from './generated.js';

const HEAD = '// Written by `npm run locales`.\n';

/** The lazy entry fetches a language in two steps: what a round shows, and the rest when some of it is first shown. */
const FIRST = ['game', 'play'];
const LATE = ['settings', 'lists', 'readings', 'errors'];

/** The files of a language's folder that each script needs. */
const BUNDLES = {
  game: [...FIRST, ...LATE.filter((file) => file !== 'readings')],
  arcade: ['readings', 'arcade', 'teams'],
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

/** The entry `hangman-elements/locales/TAG/game`. */
function gameEntry(tag) {
  const parts = filesOf(tag, [...FIRST, ...LATE]);
  const imports = parts.map((part) => `import { ${part} } from './${part}.js';\n`).join('');
  return `${HEAD}import { shipLocale } from '../../elements/text/translate.js';\n${imports}\nshipLocale('${tag}', ${merged(parts)});\n`;
}

function textModule(name, parts) {
  const imports = parts.map((part) => `import { ${part} } from './${part}.js';\n`).join('');
  return `${HEAD}${imports}\nexport const ${name} = ${merged(parts)};\n`;
}

const firstText = (tag) =>
  `${textModule('firstText', filesOf(tag, FIRST))}export const loadLate = (): Promise<{ lateText: object }> => import('./late-text.js');\n`;

function lazyTable() {
  const rows = tags.map((tag) => `  ${tag}: () => import('../${tag}/first-text.js'),\n`).join('');
  return `${HEAD}import type { FirstText } from '../message.js';\n\nexport const LAZY_TEXT: Readonly<Record<string, () => Promise<FirstText>>> = {\n${rows}};\n`;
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
for (const tag of tags) keepInStep(`src/locales/${tag}/first-text.ts`, firstText(tag), 'locales');
for (const tag of tags) keepInStep(`src/locales/${tag}/late-text.ts`, textModule('lateText', filesOf(tag, LATE)), 'locales');
// The entry `list-preview` brings the English of its other readings.
keepInStep(
  'src/locales/en/late-text.ts',
  textModule(
    'lateText',
    LATE.filter((file) => file !== 'readings'),
  ),
  'locales',
);
keepInStep('src/locales/bundled/lazy.ts', lazyTable(), 'locales');
for (const [name, parts] of Object.entries(BUNDLES)) keepInStep(`src/locales/bundled/${name}.ts`, bundle(name, parts), 'locales');
