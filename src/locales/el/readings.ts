import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Πώς να διαβαστεί η λίστα;',
  listAsWritten: 'Όπως γράφτηκε',
  listNotation: 'Ως σημειογραφία σχολικού βιβλίου',
  listAlternating: 'Κάθε δεύτερη γραμμή είναι βοήθεια',
  listBlocks: 'Κάθε ενότητα αρχίζει με τη λέξη της',
  listSpaces: 'Τα κενά χωρίζουν τις λέξεις',
  listItems: 'Κάθε στοιχείο είναι λέξη',
  listColumns: 'Κάθε στήλη είναι κατηγορία',
  listWhole: 'Κάθε γραμμή παίζεται ολόκληρη',
  listPairs: 'Κάθε γραμμή έχει λέξη και βοήθεια',
  listHeadings: 'Κάποιες γραμμές είναι κατηγορίες',
  listCategoryColumn: 'Μία στήλη είναι η κατηγορία',
  listOtherColumn: 'Οι λέξεις είναι σε άλλη στήλη',
  listNoTitle: 'Και η πρώτη γραμμή είναι λέξη',
  listTitle: 'Η πρώτη γραμμή είναι τίτλος',
  listSplit: 'Χωρίστηκε: {subject}',
  listHeading: 'Διαβάστηκε ως τίτλος: {subject}',
};
