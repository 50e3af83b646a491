import { pathToFileURL } from 'node:url';

/** A Rollup plugin that writes the translations as rows under one list of keys, which is smaller than fifteen objects. */
export const packLocales = {
  name: 'pack-locales',
  async load(id) {
    if (!/(text|arcade)[\\/]locales[\\/]index\.js$/.test(id)) return null;
    const [[name, tables]] = Object.entries(await import(pathToFileURL(id)));
    const [[englishName, english]] = Object.entries(await import(new URL('../en.js', pathToFileURL(id))));
    const keys = Object.keys(english);
    const rows = Object.entries(tables).map(([locale, table]) => [locale, keys.map((key) => table[key])]);
    return `import { ${englishName} as en } from '../en.js';
      const unpack = (row) => Object.fromEntries(Object.keys(en).map((key, index) => [key, row[index]]));
      export const ${name} = Object.fromEntries(${JSON.stringify(rows)}.map(([locale, row]) => [locale, unpack(row)]));`;
  },
};
