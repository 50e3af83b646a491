import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Αποτελέσματα εργασίας',
  resultsPaste: 'Επικολλήστε τα μηνύματα των μαθητών',
  resultsPasteHelp: 'Έναν σύνδεσμο ή ολόκληρη συνομιλία. Κρατιούνται μόνο οι υποβολές.',
  resultsAdd: 'Προσθήκη υποβολών',
  resultsNew: 'Νέες υποβολές: {count}.',
  resultsRepeated: 'Υποβολές που υπήρχαν ήδη: {count}.',
  resultsElsewhere: 'Υποβολές για άλλα παιχνίδια σας, που φυλάσσονται εκεί: {count}.',
  resultsUnknownGame:
    'Υποβολές για παιχνίδια που δεν υπάρχουν εδώ: {count}. Ανοίξτε τους συνδέσμους των παιχνιδιών στο εργαλείο για να τις δείτε.',
  resultsCutOff: 'Κομμένες υποβολές: {count}. Ζητήστε ξανά ολόκληρους τους συνδέσμους.',
  resultsNoneFound: 'Το κείμενο δεν έχει υποβολή. Υποβολή είναι ο σύνδεσμος που παίρνει ο μαθητής στο τέλος της εργασίας.',
  resultsNotKept: 'Η αποθήκευση απέτυχε. Δοκιμάστε ξανά.',
  resultsEmpty: 'Καμία υποβολή ακόμη',
  resultsStepSet: 'Αναθέστε το παιχνίδι ως εργασία.',
  resultsStepShare: 'Δώστε στους μαθητές τον σύνδεσμό του.',
  resultsStepPlay: 'Κάθε μαθητής παίζει και σας στέλνει έναν σύντομο σύνδεσμο.',
  resultsStepPaste: 'Ανοίξτε τους συνδέσμους ή επικολλήστε εδώ τα μηνύματα.',
  resultsCount: { one: '{count} υποβολή', other: '{count} υποβολές' },
  resultsPupil: 'Μαθητής',
  resultsScore: 'Σκορ',
  resultsTime: 'Υποβλήθηκε',
  resultsAttemptHeading: 'Προσπάθεια',
  resultsOutOf: 'Λέξεις που παίχτηκαν',
  resultsSolved: 'Σωστό',
  resultsMissed: 'Λάθος',
  resultsNotPlayed: 'Δεν παίχτηκε',
  resultsMisses: { one: '{count} λάθος', other: '{count} λάθη' },
  resultsLegend: 'Ο μικρός αριθμός δείχνει τα λάθη.',
  resultsSameName: '{number} από {total} με αυτό το όνομα',
  resultsSameNameHelp:
    'Διπλό όνομα σημαίνει δεύτερη προσπάθεια ή δύο μαθητές με ίδιο όνομα. Μετρούν και τα δύο ώσπου να αφαιρέσετε το ένα.',
  resultsOldWords: 'Τα σκορ περιλαμβάνουν λέξεις που έχετε πια αφαιρέσει.',
  resultsRemove: 'Αφαίρεση υποβολής: {name}',
  resultsRemoved: 'Αφαιρέθηκε η υποβολή: {name}.',
  resultsUndo: 'Αναίρεση',
  resultsMostMissed: 'Οι πιο δύσκολες λέξεις',
  resultsMissedBy: 'δεν βρέθηκε από {missed} στους {total}',
  resultsNoneMissed: 'Κανείς δεν έχασε λέξη.',
  resultsPractise: 'Παιχνίδι με τις λέξεις που δεν βρέθηκαν',
  resultsPractiseTitle: '{title}: δύσκολες λέξεις',
  resultsPractiseUntitled: 'Δύσκολες λέξεις',
  resultsCsv: 'Λήψη για υπολογιστικό φύλλο (CSV)',
  resultsForgery:
    'Μαθητής που ξέρει προγραμματισμό μπορεί να πλαστογραφήσει υποβολή. Τα αποτελέσματα είναι για εξάσκηση, όχι για εξετάσεις.',
  resultsSheet: 'Το φύλλο της τάξης σας',
  resultsSheetHelp:
    'Οι υποβολές φτάνουν αυτόματα στην καρτέλα «Homework» του φύλλου. Εδώ φαίνονται μόνο όσες ανοίγετε ή επικολλάτε.',
  resultsSheetCheck: 'Έλεγχος φύλλου',
  resultsSheetChecking: 'Επικοινωνία με το φύλλο…',
  resultsSheetSlow: 'Το φύλλο αργεί να απαντήσει. Αναμονή…',
  resultsSheetReady: 'Το φύλλο είναι έτοιμο για εργασίες.',
  resultsSheetWrongCode:
    'Ο κωδικός τάξης είναι λάθος. Βάλτε τον ίδιο στην καρτέλα «Settings» του φύλλου και στο παιχνίδι. Αν αλλάξετε το παιχνίδι, στείλτε τον νέο σύνδεσμο.',
  resultsSheetNotSetUp:
    'Το φύλλο δεν έχει ρυθμιστεί. Εκτελέστε το «setup» στο Apps Script. Αν η καρτέλα «Homework» έχει άλλες στήλες, μετονομάστε την.',
  resultsSheetUnavailable:
    'Το φύλλο δεν απάντησε. Ελέγξτε τη σύνδεση, ότι η διεύθυνση τελειώνει σε /exec και ότι όλοι έχουν πρόσβαση στην εφαρμογή ιστού.',
  resultsSheetOld:
    'Το σενάριο του φύλλου θέλει ενημέρωση. Ως τότε οι υποβολές περιμένουν στις συσκευές των μαθητών και στέλνονται όταν ξανανοίξουν το παιχνίδι.',
  resultsSheetStepCode:
    'Στο φύλλο, επιλέξτε Επεκτάσεις > Apps Script. Αντικαταστήστε τον κώδικα με το νέο σενάριο και αποθηκεύστε.',
  resultsSheetStepDeploy:
    'Επιλέξτε Ανάπτυξη > Διαχείριση αναπτύξεων, επεξεργαστείτε τη δική σας, επιλέξτε Νέα έκδοση και πατήστε Ανάπτυξη.',
  resultsSheetScript: 'Λήψη νέου σεναρίου',
};
