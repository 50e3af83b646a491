import { readFileSync } from 'node:fs';

/** A Rollup plugin that credits each bundled package in one comment at the top of the script. */
export function licenceBanner() {
  return {
    name: 'licence-banner',
    renderChunk(code, { moduleIds }) {
      const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
      const credits = [...folders].sort().map((folder) => {
        const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
        const holder = /^Copyright.*?(?=\.? All rights|$)/m.exec(readFileSync(`${folder}/LICENSE`, 'utf8'))?.[0];
        return `${name}: ${license}, ${holder}`;
      });
      return `/*! ${['hangman-elements: MIT', ...credits].join('\n')} */\n${code}`;
    },
  };
}
