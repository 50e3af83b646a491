// Games as the maker hands them out, made without its page.
import { readFileSync } from 'node:fs';
import { tsImport } from 'tsx/esm/api';

const load = (path) => tsImport(`../../../maker/${path}.ts`, import.meta.url);
const { newGame } = await load('game');

export const { pack } = await load('format/pack');
export const { findHandIns, handInLink } = await load('homework/hand-in');

export function gameOf(texts, fields) {
  const words = texts.map((text) => ({ text }));
  return { ...newGame('en', words), title: 'Birds', lives: 3, ...fields };
}

const { htmlFile } = await load('outputs/html-file');
const { scormPackage } = await load('outputs/scorm-package');
const read = (name) => new TextDecoder().decode(readFileSync(`site/${name}`));
const player = { script: read('file-player.js'), styles: read('play.css') };

/** Of a page, the outputs read only its language. */
function inEnglish(make) {
  globalThis.document = { documentElement: { lang: 'en' } };
  try {
    return make();
  } finally {
    delete globalThis.document;
  }
}

export const fileOf = (game, maker) => inEnglish(() => htmlFile(game, { ...player, maker }));
export const zipOf = (game) => inEnglish(() => scormPackage(game, player));
