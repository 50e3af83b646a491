import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Gioca all’impiccato',
  navPlay: 'Gioca',
  navMake: 'Crea',
  navArcade: 'Arcade',
  navExamples: 'Esempi',
  tabFree: 'Gioco libero',
  tabDaily: 'Parola del giorno',
  scenePicker: 'Disegno',
  sceneGallows: 'Forca',
  sceneFlower: 'Fiore',
  sceneSnowman: 'Pupazzo di neve',
  sceneBalloons: 'Palloncini',
  sceneRocket: 'Razzo',
  sceneNone: 'Nessun disegno',
  pitchMake: 'Crea il tuo gioco',
  pitchMakeText: 'Incolla le tue parole e ottieni un link, un codice QR, un file o un pacchetto Moodle. Senza account.',
  pitchEmbed: 'Le tue parole, sulla tua pagina',
  pitchEmbedText: 'Due righe mettono questo gioco su qualsiasi pagina.',
  pitchDownload: 'Scarica',
  siteFooter: 'Libero e open source (MIT). Ciò che scrivi resta nel tuo browser, a meno che usi un foglio Google o una gara.',
};
