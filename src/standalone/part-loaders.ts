import type { PartLoaders } from '../elements/shared/parts.js';

export const PART_LOADERS: PartLoaders = {
  notationList: () => import('../core/words/notation-list.js'),
  readFile: () => import('../core/words/readers/file.js'),
  files: () => import('../core/words/readers/other-files.js'),
  readPlain: () => import('../core/words/readers/plain.js'),
  followLink: () => import('../core/words/sheet-link.js'),
  lateText: () => import('../locales/en/late-text.js'),
  Celebration: () => import('../elements/extras/celebration.js'),
  Countdown: () => import('../elements/extras/countdown.js'),
  LatinKeys: () => import('../elements/extras/latin-keys.js'),
  Reveal: () => import('../elements/extras/reveal.js'),
  Sound: () => import('../elements/extras/sound.js'),
  Speech: () => import('../elements/extras/speech.js'),
  GameAutosave: () => import('../elements/game/game-autosave.js'),
  helpSheet: () => import('../elements/game/views/help-sheet.js'),
  balloons: () => import('../elements/health/scenes/balloons.js'),
  flower: () => import('../elements/health/scenes/flower.js'),
  rocket: () => import('../elements/health/scenes/rocket.js'),
  snowman: () => import('../elements/health/scenes/snowman.js'),
  typingRows: () => import('../elements/keyboard/typing-layouts.js'),
  SettingsPanel: () => import('../elements/settings/index.js'),
};
