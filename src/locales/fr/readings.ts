import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Comment lire la liste ?',
  listAsWritten: 'Telle quelle',
  listNotation: 'Comme la notation d’un manuel',
  listAlternating: 'Une ligne sur deux est un indice',
  listBlocks: 'Chaque bloc commence par son mot',
  listSpaces: 'Les espaces séparent les mots',
  listItems: 'Chaque élément est un mot',
  listColumns: 'Chaque colonne est une catégorie',
  listWhole: 'Chaque ligne se joue en entier',
  listPairs: 'Chaque ligne a un mot et son indice',
  listHeadings: 'Certaines lignes sont des catégories',
  listCategoryColumn: 'Une colonne est la catégorie',
  listOtherColumn: 'Les mots sont dans une autre colonne',
  listNoTitle: 'La première ligne est aussi un mot',
  listTitle: 'La première ligne est un titre',
  listSplit: 'Coupé en deux : {subject}',
  listHeading: 'Lu comme un titre : {subject}',
};
