import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Galgenmännchen spielen',
  navPlay: 'Spielen',
  navMake: 'Erstellen',
  navArcade: 'Arcade',
  navExamples: 'Beispiele',
  tabFree: 'Freies Spiel',
  tabDaily: 'Wort des Tages',
  scenePicker: 'Bild',
  sceneGallows: 'Galgen',
  sceneFlower: 'Blume',
  sceneSnowman: 'Schneemann',
  sceneBalloons: 'Ballons',
  sceneRocket: 'Rakete',
  sceneNone: 'Kein Bild',
  pitchMake: 'Eigenes Spiel erstellen',
  pitchMakeText: 'Wörter einfügen und einen Link, einen QR-Code, eine Datei oder ein Moodle-Paket erhalten. Ohne Konto.',
  pitchEmbed: 'Deine Wörter auf deiner Seite',
  pitchEmbedText: 'Zwei Zeilen bringen dieses Spiel auf jede Seite.',
  pitchDownload: 'Herunterladen',
  siteFooter: 'Frei und quelloffen (MIT). Deine Eingaben bleiben im Browser, außer bei einer Google-Tabelle oder einem Rennen.',
};
