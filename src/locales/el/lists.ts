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
  listSplit: 'Χωρίστηκε: {subject}',
  listHeading: 'Διαβάστηκε ως τίτλος: {subject}',
  listCheck: 'Έλεγξε: {subject}',
  listNotKept: 'Η λίστα είναι πολύ μεγάλη για αποθήκευση. Ισχύει μόνο τώρα.',
  errorPicture: 'Είναι εικόνα. Γράψε ή επικόλλησε τις λέξεις.',
  errorOldOffice: 'Αποθήκευσε το αρχείο ως .xlsx ή .docx, ή επικόλλησε τις λέξεις.',
  errorLocked: 'Το αρχείο έχει κωδικό. Αφαίρεσέ τον ή επικόλλησε τις λέξεις.',
  errorCopyWords: 'Άνοιξε το αρχείο ({subject}), αντίγραψε και επικόλλησε τις λέξεις.',
  errorDamaged: 'Το αρχείο είναι χαλασμένο. Αποθήκευσέ το ξανά ή επικόλλησε τις λέξεις.',
};
