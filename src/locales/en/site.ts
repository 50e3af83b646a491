import type { Messages } from '../message.js';

/** The text of the site's front page and frame. No script of the package holds it. */
export const site = {
  siteTitle: 'Play hangman',
  navPlay: 'Play',
  navMake: 'Make',
  navArcade: 'Arcade',
  navExamples: 'Examples',
  tabFree: 'Free play',
  tabDaily: 'Word of the day',
  scenePicker: 'Picture',
  sceneGallows: 'Gallows',
  sceneFlower: 'Flower',
  sceneSnowman: 'Snowman',
  sceneBalloons: 'Balloons',
  sceneRocket: 'Rocket',
  sceneNone: 'No picture',
  pitchMake: 'Make your own game',
  pitchMakeText: 'Paste your words, and get a link, a QR code, a file or a Moodle package. No account is needed.',
  pitchEmbed: 'Your words, on your page',
  pitchEmbedText: 'Two lines put this game on any page.',
  pitchDownload: 'Download',
  siteFooter: 'Free and open source (MIT). What you type stays in your browser, unless you use a Google Sheet or a race.',
} as const satisfies Messages;
