import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** The files of a site whose page has `hangman-elements/scores` as the global `Scores`. */
export function scoresSite() {
  const entryPoints = [fileURLToPath(new URL('../../../src/scores.ts', import.meta.url))];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: 'iife', globalName: 'Scores', write: false });
  return {
    'scores.js': outputFiles[0].text,
    'index.html': '<!DOCTYPE html><script src="scores.js"></script>',
    // A sandboxed frame has no storage.
    'blocked.html': '<!DOCTYPE html><iframe sandbox="allow-scripts" src="index.html"></iframe>',
  };
}
