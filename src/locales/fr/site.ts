import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Jouer au pendu',
  navPlay: 'Jouer',
  navMake: 'Créer',
  navArcade: 'Arcade',
  navExamples: 'Exemples',
  tabFree: 'Jeu libre',
  tabDaily: 'Mot du jour',
  scenePicker: 'Dessin',
  sceneGallows: 'Potence',
  sceneFlower: 'Fleur',
  sceneSnowman: 'Bonhomme de neige',
  sceneBalloons: 'Ballons',
  sceneRocket: 'Fusée',
  sceneNone: 'Sans dessin',
  pitchMake: 'Créez votre jeu',
  pitchMakeText: 'Collez vos mots et obtenez un lien, un code QR, un fichier ou un paquet Moodle. Sans compte.',
  pitchEmbed: 'Vos mots, sur votre page',
  pitchEmbedText: 'Deux lignes placent ce jeu sur n’importe quelle page.',
  pitchDownload: 'Télécharger',
  siteFooter:
    'Libre et gratuit (MIT). Ce que vous saisissez reste dans votre navigateur, sauf avec une feuille Google ou une course.',
};
