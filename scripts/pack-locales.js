import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** A message with plural forms is written as JSON. */
function toCell(message = '') {
  const cell = typeof message === 'string' ? message : JSON.stringify(message);
  if (cell.includes('|')) throw new Error(`A bar parts the packed messages, so none may hold one: ${cell}`);
  return cell;
}

function meanCodePoint(table) {
  const codes = Array.from(Object.values(table).map(JSON.stringify).join(''), (character) => character.codePointAt(0));
  return codes.reduce((sum, code) => sum + code) / codes.length;
}

/**
 * A Rollup plugin that writes the translations as rows under the keys of the English text, which is smaller than an object for each.
 * Languages of one script stand together, which gzip rewards with about 1 kB, and are put back in order as they are unpacked.
 */
export const packLocales = {
  name: 'pack-locales',
  async load(id) {
    if (!/locales[\\/]bundled[\\/](game|arcade)\.js$/.test(id)) return null;
    const [[name, tables]] = Object.entries(await import(pathToFileURL(id)));
    const files = [...new Set(readFileSync(id, 'utf8').match(/(?<=\.\.\/\w+\/)\w+(?=\.js)/g))];
    const english = await Promise.all(files.map((file) => import(new URL(`../en/${file}.js`, pathToFileURL(id)))));
    const keys = files.flatMap((file, index) => Object.keys(english[index][file]));
    const byScript = Object.entries(tables).sort(([, one], [, other]) => meanCodePoint(one) - meanCodePoint(other));
    const rows = Object.fromEntries(byScript.map(([locale, table]) => [locale, keys.map((key) => toCell(table[key])).join('|')]));
    return `${files.map((file) => `import { ${file} as ${file}Text } from '../en/${file}.js';`).join('')}
      const keys = [${files.map((file) => `${file}Text`)}].flatMap(Object.keys);
      const rows = ${JSON.stringify(rows)};
      const unpack = (row) => Object.fromEntries(row.split('|').map((cell, index) => [keys[index], cell.startsWith('{"') ? JSON.parse(cell) : cell]));
      export const ${name} = Object.fromEntries(Object.keys(rows).sort().map((locale) => [locale, unpack(rows[locale])]));`;
  },
};
