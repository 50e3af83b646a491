import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

/** A message with plural forms is written as JSON. */
function toCell(message = '') {
  const cell = typeof message === 'string' ? message : JSON.stringify(message);
  if (cell.includes('|')) throw new Error(`A bar parts the packed messages, so none may hold one: ${cell}`);
  return cell;
}

/** Puts each row where the whole gzips best, which is beside its related languages. That saves about 1 kB. */
function inBestOrder(rows) {
  const sizeOf = (order) => gzipSync(order.join()).length;
  let order = [];
  for (const row of rows) {
    const choices = Array.from({ length: order.length + 1 }, (_, place) => order.toSpliced(place, 0, row));
    const sizes = choices.map(sizeOf);
    order = choices[sizes.indexOf(Math.min(...sizes))];
  }
  return order;
}

/** A Rollup plugin that writes the translations as rows under the English text's keys, which is smaller than an object for each. */
export const packLocales = {
  name: 'pack-locales',
  async load(id) {
    if (!/locales[\\/]bundled[\\/](game|arcade)\.js$/.test(id)) return null;
    const [[name, tables]] = Object.entries(await import(pathToFileURL(id)));
    const files = [...new Set(readFileSync(id, 'utf8').match(/(?<=\.\.\/\w+\/)\w+(?=\.js)/g))];
    const english = await Promise.all(files.map((file) => import(new URL(`../en/${file}.js`, pathToFileURL(id)))));
    const keys = files.flatMap((file, index) => Object.keys(english[index][file]));
    const rows = Object.entries(tables).map(([locale, table]) => [locale, keys.map((key) => toCell(table[key])).join('|')]);
    return `${files.map((file) => `import { ${file} as ${file}Text } from '../en/${file}.js';`).join('')}
      const keys = [${files.map((file) => `${file}Text`)}].flatMap(Object.keys);
      const rows = ${JSON.stringify(Object.fromEntries(inBestOrder(rows)))};
      const unpack = (row) => Object.fromEntries(row.split('|').map((cell, index) => [keys[index], cell.startsWith('{"') ? JSON.parse(cell) : cell]));
      export const ${name} = Object.fromEntries(Object.keys(rows).sort().map((locale) => [locale, unpack(rows[locale])]));`;
  },
};
