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
  listSplit: 'Coupé en deux : {subject}',
  listHeading: 'Lu comme un titre : {subject}',
  listCheck: 'À vérifier : {subject}',
  listNotKept: 'La liste est trop longue pour être gardée après cette visite.',
  errorPicture: 'C’est une image. Tape ou colle ses mots.',
  errorOldOffice: 'Enregistre le fichier en .xlsx ou .docx, ou colle ses mots.',
  errorLocked: 'Le fichier a un mot de passe. Retire-le ou colle ses mots.',
  errorCopyWords: 'Ouvre le fichier ({subject}), copie et colle ses mots.',
  errorDamaged: 'Le fichier est abîmé. Réenregistre-le ou colle ses mots.',
};
