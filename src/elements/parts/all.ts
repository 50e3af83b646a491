// What a page may never need. Each name also has an `import()` in standalone/part-loaders.ts, which the compiler checks.
import type * as plain from '../../core/words/readers/plain.js';

export { notationList } from '../../core/words/notation-list.js';
export { readFile } from '../../core/words/readers/file.js';
export { files } from '../../core/words/readers/other-files.js';
export { followLink } from '../../core/words/sheet-link.js';
export { lateText } from '../../locales/en/late-text.js';
export { Celebration } from '../extras/celebration.js';
export { Countdown } from '../extras/countdown.js';
export { LatinKeys } from '../extras/latin-keys.js';
export { Reveal } from '../extras/reveal.js';
export { Sound } from '../extras/sound.js';
export { Speech } from '../extras/speech.js';
export { difference } from '../extras/spelling/difference.js';
export { Spelling } from '../extras/spelling/spelling.js';
export { GameAutosave } from '../game/game-autosave.js';
export { helpSheet } from '../game/views/help-sheet.js';
export { resultViews } from '../game/views/results.js';
export { balloons } from '../health/scenes/balloons.js';
export { flower } from '../health/scenes/flower.js';
export { rocket } from '../health/scenes/rocket.js';
export { snowman } from '../health/scenes/snowman.js';
export { placeTiles } from '../keyboard/tiles.js';
export { typingRows } from '../keyboard/typing-layouts.js';
export { SettingsPanel } from '../settings/panel.js';

/** The shortcut only spares a download, so a build that holds the readers leaves it out. */
export const readPlain: typeof plain.readPlain = () => undefined;
