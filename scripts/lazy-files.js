import { readdirSync, readFileSync } from 'node:fs';

/** The entry of dist/lazy and the parts with these names, with all that they import. A test holds this equal to what a browser fetches. */
export function lazyFiles(...names) {
  const built = readdirSync('dist/lazy');
  const files = new Set(['hangman.js']);
  for (const name of names) {
    const file = built.find((file) => file.replace(/-.{7}\.js$/, '') === name);
    if (!file) throw new Error(`dist/lazy has no part called ${name}.`);
    files.add(file);
  }
  for (const file of files) {
    for (const [, imported] of readFileSync(`dist/lazy/${file}`, 'utf8').matchAll(/(?:from|import)"\.\/(.+?)"/g))
      files.add(imported);
  }
  return [...files].sort();
}
