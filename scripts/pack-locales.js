import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

/** A message with plural forms is written as JSON. */
function toCell(message = '') {
  const cell = typeof message === 'string' ? message : JSON.stringify(message);
  if (cell.includes('|')) throw new Error(`A bar parts the packed messages, so none may hold one: ${cell}`);
  return cell;
}

/** What every language has: placeholders, the JSON around plural forms, full stops, attributes and the names of formats. */
const COMMON = /\{\w+\}|(",|\{)"\w+":"|"\}|\.[| ]|\w+="…"|UTF-8|CORS|CSV|\.xlsx|\.docx/g;
const SPARE = Array.from('eatnirosldcumhpgkvbfzjywxqEATNIROSLDCUMHPGKVBFZJYWXQ0123456789_=[]<>&+*#%@^~$;/()');

/** Lowers the capital that starts a sentence, so that its word gzips as it does elsewhere. Done twice, it changes nothing. */
const swapFirstCase = (text) =>
  text.replace(/(?<=^|\||[.?!] |":")[^İı]/gu, (first) =>
    first === first.toLowerCase() ? first.toUpperCase() : first.toLowerCase(),
  );

/** Korean has hundreds of syllables, but few letters. */
const splitHangul = (text) => text.replace(/[가-힣]/g, (syllable) => syllable.normalize('NFD'));

/** Languages in Cyrillic share a row, and so its codes, which lets gzip find the words that they share. */
function byRow(texts) {
  const cyrillic = Object.keys(texts).filter((locale) => /\p{sc=Cyrl}/u.test(texts[locale]));
  const rows = Object.entries(texts).filter(([locale]) => !cyrillic.includes(locale));
  return [...rows, [cyrillic.join(), cyrillic.map((locale) => texts[locale]).join('|')]];
}

/** Gives the commonest of `found` a character each that `text` does not use. */
function codesFor(found, text, spare) {
  const counts = new Map();
  for (const piece of found) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  const pieces = [...counts.keys()]
    .filter((piece) => counts.get(piece) > 4)
    .sort((one, other) => counts.get(other) - counts.get(one));
  const codes = spare.filter((code) => !text.includes(code)).slice(0, pieces.length);
  return { codes: codes.join(''), pieces: pieces.slice(0, codes.length) };
}

const encode = (text, pattern, { codes, pieces }) => text.replace(pattern, (piece) => codes[pieces.indexOf(piece)] ?? piece);

/** A letter of another script takes two or three bytes, so each row borrows the ASCII characters that it has no use for. */
function shorten(row) {
  const letters = codesFor(row.match(/[\u0080-\ud7ff]/g) ?? [], row, SPARE);
  return [encode(row, /[\u0080-\ud7ff]/g, letters), letters.codes, letters.pieces.join('')];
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
    const textOf = (table) => splitHangul(swapFirstCase(keys.map((key) => toCell(table[key])).join('|')));
    const texts = Object.fromEntries(Object.entries(tables).map(([locale, table]) => [locale, textOf(table)]));
    const whole = Object.values(texts).join();
    const common = codesFor(whole.match(COMMON), whole, SPARE.toReversed());
    const rows = byRow(texts).map(([locales, text]) => [locales, ...shorten(encode(text, COMMON, common))]);
    return `${files.map((file) => `import { ${file} as ${file}Text } from '../en/${file}.js';`).join('')}
      const keys = [${files.map((file) => `${file}Text`)}].flatMap(Object.keys);
      const rows = ${JSON.stringify(inBestOrder(rows))};
      const swapFirstCase = ${swapFirstCase};
      const decode = (text, codes, pieces) => text.replace(/[!-~]/g, (code) => pieces[codes.indexOf(code)] ?? code);
      const unpack = ([locales, ...row]) => {
        const text = decode(decode(...row), ${JSON.stringify(common.codes)}, ${JSON.stringify(common.pieces)});
        const joined = text.replace(/\\p{sc=Hang}+/gu, (letters) => letters.normalize());
        const cells = swapFirstCase(joined).split('|').map((cell) => (cell.startsWith('{"') ? JSON.parse(cell) : cell));
        return locales.split(',').map((locale) => [locale, Object.fromEntries(keys.map((key) => [key, cells.shift()]))]);
      };
      export const ${name} = Object.fromEntries(rows.flatMap(unpack).sort(([one], [other]) => (one < other ? -1 : 1)));`;
  },
};
