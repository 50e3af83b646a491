import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Zagraj w wisielca',
  navPlay: 'Graj',
  navMake: 'Utwórz',
  navArcade: 'Salon gier',
  navExamples: 'Przykłady',
  tabFree: 'Wolna gra',
  tabDaily: 'Słowo dnia',
  scenePicker: 'Obrazek',
  sceneGallows: 'Szubienica',
  sceneFlower: 'Kwiat',
  sceneSnowman: 'Bałwan',
  sceneBalloons: 'Balony',
  sceneRocket: 'Rakieta',
  sceneNone: 'Bez obrazka',
  pitchMake: 'Utwórz własną grę',
  pitchMakeText: 'Wklej słowa i odbierz link, kod QR, plik lub pakiet Moodle. Bez konta.',
  pitchEmbed: 'Twoje słowa na twojej stronie',
  pitchEmbedText: 'Dwie linijki umieszczą tę grę na dowolnej stronie.',
  pitchDownload: 'Pobierz',
  siteFooter:
    'Wolne i otwarte oprogramowanie (MIT). To, co wpisujesz, zostaje w przeglądarce, chyba że używasz arkusza Google lub wyścigu.',
};
