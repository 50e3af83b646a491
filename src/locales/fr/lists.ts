import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Mots : {count}',
  listWord: 'Mot',
  listImage: 'Image',
  listAudio: 'Son',
  listUnused: 'Non utilisée',
  listSwap: 'Inverser mot et indice',
  listCancel: 'Annuler',
  listGarbled: 'Certaines lettres sont illisibles. Quelle version est la bonne ?',
  listSkip: 'Ignorer ces mots',
  listLine: 'ligne {number}',
  listSkipped: 'Ignoré : {subject}',
  listCheck: 'À vérifier : {subject}',
  listNotKept: 'La liste est trop longue pour être gardée après cette visite.',
};
