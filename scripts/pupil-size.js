// What a pupil's link fetches from the built site up to her first round.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesIn, filesOfPage, importsOf } from './service-worker.js';

const SITE = 'site';
/** It comes with the game. */
const DEFAULT_SCENE = 'gallows';

const EXTRAS = ['extras-countdown', 'extras-speech', 'extras-sound'];
/** The parts that an activity's settings or a word's script can ask for at the start. */
const ACTIVITY_PARTS = {
  guess: [...EXTRAS, 'extras-latin-keys', 'extras-reveal'],
  tiles: [...EXTRAS, 'extras-latin-keys', 'keyboard-tiles'],
  spell: [...EXTRAS, 'spelling-spelling'],
  learn: [...EXTRAS, 'spelling-spelling', 'learn-learn-view'],
};

export const gzippedSize = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${SITE}/${path}`), { level: 9 }).length, 0);

function withImports(paths) {
  const all = new Set(paths);
  for (const path of all) {
    if (path.endsWith('.js')) for (const imported of importsOf(SITE, path, { withLater: false })) all.add(imported);
  }
  return [...all];
}

function modules(pattern) {
  const found = filesIn(SITE).filter((path) => new RegExp(`^assets/play/${pattern}`).test(path));
  if (!found.length) throw new Error(`The pupil's page has no module ${pattern}.`);
  return found;
}

const firstText = (language) => withImports(modules(`on-demand/${language}-(pupil|first-text)\\.`));

/** The page, its language, its scene, and every extra that a teacher can switch on. */
export function firstRoundFiles(language, scene, activity = 'guess') {
  return withImports([
    'play.html',
    ...filesOfPage(SITE, 'play.html'),
    ...firstText(language),
    ...(scene === DEFAULT_SCENE ? [] : modules(`scenes-${scene}\\.`)),
    ...ACTIVITY_PARTS[activity].flatMap((part) => modules(`${part}\\.`)),
  ]);
}

/** In gzipped bytes, for the largest language, scene and activity, with every extra on. */
export async function pupilLinkSize() {
  const namesIn = (pattern) => modules(pattern).map((path) => new RegExp(pattern).exec(path)[1]);
  const largest = (names, filesOf) =>
    names.map((name) => [name, gzippedSize(filesOf(name))]).sort((one, other) => other[1] - one[1])[0][0];
  const language = largest(namesIn('on-demand/(\\w+)-pupil\\.'), firstText);
  const scene = largest(namesIn('scenes-(\\w+)\\.'), (name) => withImports(modules(`scenes-${name}\\.`)));
  return Math.max(...Object.keys(ACTIVITY_PARTS).map((activity) => gzippedSize(firstRoundFiles(language, scene, activity))));
}
