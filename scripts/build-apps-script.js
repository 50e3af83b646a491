// Bundles apps-script/ into the one file that a teacher pastes. Run directly, it writes dist/apps-script/Code.gs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = new URL('..', import.meta.url);

// Apps Script finds only top-level function declarations.
const HEAD = `// Keeps the scores of hangman-elements in this spreadsheet. MIT licence. Built from the project's apps-script folder.
// Run setup once, then deploy as a web app: execute as Me, with access for Anyone.

function setup() {
  HangmanScores.setup();
}

function doGet() {
  return HangmanScores.doGet();
}

function doPost(event) {
  return HangmanScores.doPost(event);
}
`;

/** The text of Code.gs. */
export function buildAppsScript() {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(root),
    entryPoints: ['apps-script/main.ts'],
    bundle: true,
    format: 'iife',
    globalName: 'HangmanScores',
    // Apps Script has no class fields, so newer syntax is rewritten.
    target: 'es2019',
    write: false,
  });
  return `${HEAD}\n${outputFiles[0].text.replace(/^"use strict";\n/, '').replaceAll('/* @__PURE__ */ ', '')}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(new URL('dist/apps-script/', root), { recursive: true });
  writeFileSync(new URL('dist/apps-script/Code.gs', root), buildAppsScript());
}
