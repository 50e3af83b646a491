import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Σάρωση υποβολών',
  scanStop: 'Διακοπή σάρωσης',
  scanHelp: 'Δείξτε στην κάμερα τον κωδικό QR κάθε μαθητή. Καμία εικόνα δεν αποθηκεύεται ούτε στέλνεται.',
  scanAdded: 'Προστέθηκε: {name}',
  scanRepeated: 'Υπάρχει ήδη: {name}',
  scanElsewhere: 'Αποθηκεύτηκε, αλλά για άλλη εργασία: {name}',
  scanNotKept: 'Δεν αποθηκεύτηκε: {name}. Απομακρύνετε τον κωδικό και δείξτε τον ξανά.',
  scanNotHandIn: 'Αυτός ο κωδικός QR δεν είναι υποβολή.',
  scanNoCamera: 'Δεν βρέθηκε κάμερα. Συνδέστε μία ή επικολλήστε τις υποβολές.',
  scanDenied: 'Η κάμερα είναι αποκλεισμένη. Επιτρέψτε την στις ρυθμίσεις του προγράμματος περιήγησης και δοκιμάστε ξανά.',
  scanInsecure: 'Η κάμερα λειτουργεί μόνο σε διεύθυνση https. Επικολλήστε τις υποβολές.',
  scanCameraFailed: 'Η κάμερα δεν αποκρίνεται. Κλείστε άλλες εφαρμογές που τη χρησιμοποιούν και δοκιμάστε ξανά.',
  scanNotLoaded: 'Ο σαρωτής δεν φορτώθηκε. Ελέγξτε τη σύνδεση και ανανεώστε τη σελίδα.',
};
