import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Spela hänga gubbe',
  navPlay: 'Spela',
  navMake: 'Skapa',
  navArcade: 'Arkad',
  navExamples: 'Exempel',
  tabFree: 'Fritt spel',
  tabDaily: 'Dagens ord',
  scenePicker: 'Bild',
  sceneGallows: 'Galge',
  sceneFlower: 'Blomma',
  sceneSnowman: 'Snögubbe',
  sceneBalloons: 'Ballonger',
  sceneRocket: 'Raket',
  sceneNone: 'Ingen bild',
  pitchMake: 'Skapa ett eget spel',
  pitchMakeText: 'Klistra in dina ord och få en länk, en QR-kod, en fil eller ett Moodle-paket. Inget konto behövs.',
  pitchEmbed: 'Dina ord på din sida',
  pitchEmbedText: 'Två rader lägger spelet på vilken sida som helst.',
  pitchDownload: 'Ladda ner',
  siteFooter:
    'Fri och öppen källkod (MIT). Det du skriver stannar i webbläsaren, om du inte använder ett Google-kalkylark eller ett lopp.',
};
