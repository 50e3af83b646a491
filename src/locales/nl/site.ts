import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Speel galgje',
  navPlay: 'Spelen',
  navMake: 'Maken',
  navArcade: 'Arcade',
  navExamples: 'Voorbeelden',
  tabFree: 'Vrij spelen',
  tabDaily: 'Woord van de dag',
  scenePicker: 'Tekening',
  sceneGallows: 'Galg',
  sceneFlower: 'Bloem',
  sceneSnowman: 'Sneeuwpop',
  sceneBalloons: 'Ballonnen',
  sceneRocket: 'Raket',
  sceneNone: 'Geen tekening',
  pitchMake: 'Maak je eigen spel',
  pitchMakeText: 'Plak je woorden en krijg een link, een QR-code, een bestand of een Moodle-pakket. Zonder account.',
  pitchEmbed: 'Jouw woorden op jouw pagina',
  pitchEmbedText: 'Twee regels zetten dit spel op elke pagina.',
  pitchDownload: 'Downloaden',
  siteFooter: 'Gratis en open source (MIT). Wat je typt blijft in je browser, behalve bij een Google-spreadsheet of een race.',
};
