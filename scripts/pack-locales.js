import { pathToFileURL } from 'node:url';

/** A Rollup plugin that writes the translations as rows under one list of keys, which is smaller than an object for each. */
export const packLocales = {
  name: 'pack-locales',
  async load(id) {
    if (!/locales[\\/]bundled[\\/](game|arcade)\.js$/.test(id)) return null;
    const [[name, tables]] = Object.entries(await import(pathToFileURL(id)));
    const keys = [...new Set(Object.values(tables).flatMap(Object.keys))];
    const rows = Object.entries(tables).map(([locale, table]) => [locale, keys.map((key) => table[key])]);
    return `const keys = ${JSON.stringify(keys)};
      const unpack = (row) => Object.fromEntries(keys.map((key, index) => [key, row[index]]));
      export const ${name} = Object.fromEntries(${JSON.stringify(rows)}.map(([locale, row]) => [locale, unpack(row)]));`;
  },
};
