import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Κρεμάλα',
  pupilLanguage: 'Γλώσσα',
  pupilMakeOwn: 'Φτιάξε το δικό σου παιχνίδι',
  pupilName: 'Το μικρό σου όνομα',
  pupilNameWhy: 'Ο δάσκαλός σου θα το δει με το αποτέλεσμά σου.',
  pupilNameAgain: 'Αν έχεις ξαναπαίξει εδώ, γράψε το ίδιο όνομα για να συνεχίσεις.',
  pupilNameNeeded: 'Γράψε το όνομά σου για να ξεκινήσεις.',
  pupilNameKnown: 'Κάποιος έχει παίξει εδώ ως {name}. Είσαι εσύ;',
  pupilNameMine: 'Ναι, εγώ ήμουν',
  pupilNameShared: 'Όχι, έχω το ίδιο όνομα',
  pupilNameInitial: 'Πρόσθεσε το πρώτο γράμμα του επωνύμου σου.',
  pupilStart: 'Έναρξη',
  pupilPlayingAs: 'Παίζεις ως {name}',
  pupilContinueAs: 'Συνέχεια ως {name}',
  pupilSomeoneElse: 'Έναρξη με άλλο όνομα',
  pupilSomeoneElseAsk: 'Έναρξη από την πρώτη λέξη, με άλλο όνομα;',
  pupilPlaceLost: 'Το τρέχον παιχνίδι θα χαθεί.',
  pupilCancel: 'Άκυρο',
  pupilReading: 'Πιο εύκολη ανάγνωση',
  pupilLarger: 'Μεγαλύτερο κείμενο',
  pupilSpaced: 'Πιο αραιά γράμματα',
  pupilEarlyFont: 'Γράμματα για πρώτη ανάγνωση',
  pupilClose: 'Κλείσιμο',
  pupilWriteIt: 'Κρύψε και γράψε τη λέξη',
  pupilFirstTries: 'Σωστά με την πρώτη: {won} από {played}',
  pupilReview: 'Λέξεις για επανάληψη: {count}',
  pupilBack: 'Πίσω στο παιχνίδι',
};
