import { readFileSync } from 'node:fs';

/** Reads en/pack.txt, where `# Name` starts a category and every other line is `word: hint`. */
export function englishEntries() {
  const entries = [];
  let category;
  for (const line of readFileSync(new URL('../../src/locales/en/pack.txt', import.meta.url), 'utf8').split(/\r?\n/)) {
    if (line.startsWith('# ')) category = line.slice(2);
    else if (line) {
      const [, word, hint] = /^([^:]+): (.+)$/.exec(line) ?? [];
      if (!word || !category) throw new Error(`en/pack.txt: expected "word: hint" under a "# Category", found "${line}".`);
      entries.push({ word, hint, category });
    }
  }
  return entries;
}
