import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Zahrajte si šibenici',
  navPlay: 'Hrát',
  navMake: 'Vytvořit',
  navArcade: 'Herna',
  navExamples: 'Ukázky',
  tabFree: 'Volná hra',
  tabDaily: 'Slovo dne',
  scenePicker: 'Obrázek',
  sceneGallows: 'Šibenice',
  sceneFlower: 'Květina',
  sceneSnowman: 'Sněhulák',
  sceneBalloons: 'Balonky',
  sceneRocket: 'Raketa',
  sceneNone: 'Bez obrázku',
  pitchMake: 'Vytvořte si vlastní hru',
  pitchMakeText: 'Vložte slova a získejte odkaz, QR kód, soubor nebo balíček pro Moodle. Bez účtu.',
  pitchEmbed: 'Vaše slova na vaší stránce',
  pitchEmbedText: 'Dva řádky vloží tuto hru na libovolnou stránku.',
  pitchDownload: 'Stáhnout',
  siteFooter:
    'Svobodný a otevřený software (MIT). Co napíšete, zůstává v prohlížeči, pokud nepoužijete tabulku Google nebo závod.',
};
