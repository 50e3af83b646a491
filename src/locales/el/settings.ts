import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Βρες τη λέξη: διάλεξε ή γράψε ένα γράμμα τη φορά, ή δοκίμασε όλη τη λέξη. Κάθε λάθος κοστίζει μία ζωή.',
  rulesGuesses: 'Εδώ μετράει κάθε προσπάθεια, σωστή ή λάθος.',
  pageKeys: 'Γράψε παντού στη σελίδα',
  lives: 'Ζωές',
  wordLength: 'Μήκος λέξης',
  category: 'Κατηγορία',
  difficulty: 'Δυσκολία',
  easy: 'Εύκολο',
  medium: 'Μέτριο',
  hard: 'Δύσκολο',
  language: 'Γλώσσα',
  any: 'Όλα',
  ownList: 'Επικόλλησε λέξεις ή σύρε εδώ ένα αρχείο',
  useList: 'Παίξε με αυτές',
  chooseFile: 'Διάλεξε αρχείο',
  resetList: 'Αρχικές λέξεις',
  leaveQuestion: 'Θέλεις να βγεις; Αυτός ο γύρος θα χαθεί.',
  leave: 'Έξοδος',
  leaveSeries: 'Θέλεις να βγεις; Η πρόοδός σου θα χαθεί.',
  timeLimit: 'Χρονικό όριο',
};
