import { existsSync, readFileSync } from 'node:fs';

function credit(folder) {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  // Of two licences, Apache's names no holder.
  const file = [`${folder}/LICENSE-MIT`].find(existsSync) ?? `${folder}/LICENSE`;
  const holders = readFileSync(file, 'utf8').match(/^Copyright.*?(?=\.? All rights|$)/gm);
  return `${name}: ${license}, ${holders.join(', ')}`;
}

/** One comment, for the top of a script, that credits each package among the files bundled into it. */
export function licenceBanner(paths) {
  const folders = new Set(paths.flatMap((path) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? []));
  return `/*! ${['hangman-elements: MIT', ...[...folders].sort().map(credit)].join('\n')} */\n`;
}
