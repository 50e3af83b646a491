import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Λέξεις: {count}',
  listWord: 'Λέξη',
  listImage: 'Εικόνα',
  listAudio: 'Ήχος',
  listUnused: 'Χωρίς χρήση',
  listSwap: 'Εναλλαγή λέξης και βοήθειας',
  listCancel: 'Άκυρο',
  listGarbled: 'Κάποια γράμματα δεν διαβάζονται. Ποιο είναι σωστό;',
  listSkip: 'Παράλειψη αυτών των λέξεων',
  listLine: 'γραμμή {number}',
  listSkipped: 'Παραλείφθηκε: {subject}',
  listCheck: 'Έλεγξε: {subject}',
  listNotKept: 'Η λίστα είναι πολύ μεγάλη για αποθήκευση. Ισχύει μόνο τώρα.',
};
