import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Το {subject} δεν φορτώνει. Έλεγξε όνομα και φάκελο.',
  errorNetwork: 'Το {subject} δεν απαντά. Έλεγξε σύνδεση και άδεια του ιστότοπου (CORS).',
  errorFilePage: 'Σελίδα από αρχείο δεν φορτώνει λίστα. Βάλε words="…" ή διακομιστή.',
  errorSource: 'Σφάλμα στην πηγή λέξεων: {subject}',
  errorSheet: 'Το φύλλο δεν ανοίγει. Μοιράσου το ως «Οποιοσδήποτε διαθέτει τον σύνδεσμο».',
  errorUnreadable: 'Το αρχείο ({subject}) δεν διαβάζεται ως λίστα. Αποθήκευσέ το ως κείμενο ή CSV.',
  errorEmpty: 'Η λίστα δεν έχει λέξεις. Γράψε μία σε κάθε γραμμή.',
  errorEncoding: 'Όσες λέξεις δεν διαβάζονται αγνοούνται. Αποθήκευσε τη λίστα ως UTF-8 ή βάλε encoding="…".',
  errorTooLarge: 'Η λίστα ξεπερνά τα {subject}. Βάλε μικρότερη.',
  errorNoMatch: 'Καμία λέξη δεν ταιριάζει στο {subject}. Άλλαξε αυτό ή τη λίστα.',
  errorOption: 'Το {subject} δεν επιτρέπεται. Άλλαξέ το ή σβήσε το.',
  errorWord: 'Το «{subject}» δεν έχει γράμματα να βρεις. Άλλαξέ το ή βάλε alphabet="…".',
  errorHan: 'Τα ιδεογράμματα στο «{subject}» δεν μαντεύονται. Γράψε την προφορά.',
  errorPicture: 'Είναι εικόνα. Γράψε ή επικόλλησε τις λέξεις.',
  errorLocked: 'Το αρχείο έχει κωδικό. Αφαίρεσέ τον ή επικόλλησε τις λέξεις.',
  errorCopyWords: 'Άνοιξε το αρχείο ({subject}), αντίγραψε και επικόλλησε τις λέξεις.',
  errorTooDeep: 'Το αρχείο έχει πάρα πολλά ένθετα επίπεδα. Βάλε μια απλή λίστα.',
  errorNoClue: 'Η λέξη δεν έχει βοήθεια ή εικόνα, οπότε ο γύρος δεν μπορεί να αρχίσει.',
  errorDamaged: 'Το αρχείο είναι χαλασμένο. Αποθήκευσέ το ξανά ή επικόλλησε τις λέξεις.',
};
