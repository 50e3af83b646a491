import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Συνέχισε να παίζεις',
  oldBrowser: 'Αυτός ο περιηγητής είναι πολύ παλιός για το παιχνίδι. Ενημέρωσέ τον ή δοκίμασε άλλον.',
  clickToType: 'Κάνε κλικ στο παιχνίδι για να γράψεις.',
  imageClue: 'Εικόνα βοήθειας',
  reveal: 'Δώσε γράμμα ({count})',
  lastLetter: 'Το τελευταίο γράμμα βρες το εσύ.',
  timeUp: 'Τέλος χρόνου!',
  timeLeft: 'Απομένουν: {time}',
  paused: 'Παύση',
  listen: 'Άκουσε',
  tapToListen: 'Πάτησε για να ακούσεις',
  noVoice: 'Δεν υπάρχει εδώ φωνή για αυτή τη λέξη.',
  mute: 'Σίγαση',
  inARow: '{count} στη σειρά!',
  write: 'Γράψε τη λέξη.',
  youWrote: 'Έγραψες:',
  missedWords: 'Λέξεις που δεν βρήκες',
  errorPart: 'Ένα μέρος του παιχνιδιού δεν φορτώθηκε. Έλεγξε τη σύνδεση.',
};
