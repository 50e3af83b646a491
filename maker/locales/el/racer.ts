import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Ο κωδικός στον πίνακα',
  racerJoin: 'Μπες',
  racerConnecting: 'Σύνδεση…',
  racerJoined: 'Μπήκες, {name}!',
  racerWait: 'Περίμενε τον δάσκαλό σου.',
  racerTeam: 'Ομάδα {number}',
  racerListen: 'Άκου τον δάσκαλό σου.',
  racerAnswered: 'Η απάντησή σου έφτασε.',
  racerOver: 'Ο αγώνας τελείωσε.',
  racerTally: 'Σωστά: {won} από {played}',
  racerRight: 'Σωστό',
  racerWrong: 'Λάθος',
  racerOffline: 'Είσαι εκτός σύνδεσης. Επανασύνδεση…',
  racerReplaced: 'Τώρα παίζεις σε άλλη καρτέλα ή σε άλλη συσκευή.',
  racerPlayHere: 'Παίξε εδώ',
  racerRemoved: 'Ο δάσκαλός σου σε έβγαλε από τον αγώνα.',
  racerAsk: 'Είμαι {name}: ζητώ από τον δάσκαλο να ξαναμπώ',
  racerAsking: 'Περίμενε να σε βάλει ο δάσκαλός σου…',
  racerNoRoom: 'Κανένας αγώνας δεν έχει αυτόν τον κωδικό. Έλεγξέ τον και δοκίμασε ξανά.',
  racerLocked: 'Αυτός ο αγώνας δεν δέχεται νέους παίκτες.',
  racerNameTaken: 'Το όνομα χρησιμοποιείται. Αν δεν είσαι εσύ, πρόσθεσε ένα γράμμα του επωνύμου σου.',
  racerBadToken: 'Γράψε ξανά το όνομά σου για να συνεχίσεις.',
  racerRefused: 'Δεν σου επιτράπηκε να μπεις. Ρώτησε τον δάσκαλό σου.',
  racerFull: 'Ο αγώνας γέμισε. Πες το στον δάσκαλό σου.',
  racerTooFast: 'Πάρα πολλές προσπάθειες. Περίμενε λίγο και δοκίμασε ξανά.',
  racerInvalid: 'Δεν έγινε. Έλεγξε τι έγραψες.',
  racerUnreachable: 'Δεν υπάρχει σύνδεση με τον αγώνα. Έλεγξε το δίκτυό σου.',
};
