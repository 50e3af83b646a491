import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Greek. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'Θέλεις να βγεις; Αυτός ο γύρος θα χαθεί.',
  leave: 'Έξοδος',
  stay: 'Συνέχισε να παίζεις',
  leaveSeries: 'Θέλεις να βγεις; Η πρόοδός σου θα χαθεί.',
  oldBrowser: 'Αυτός ο περιηγητής είναι πολύ παλιός για το παιχνίδι. Ενημέρωσέ τον ή δοκίμασε άλλον.',
  imageClue: 'Εικόνα βοήθειας',
  reveal: 'Δώσε γράμμα ({count})',
  lastLetter: 'Το τελευταίο γράμμα βρες το εσύ.',
  timeUp: 'Τέλος χρόνου!',
  timeLeft: 'Απομένουν: {time}',
  timeLimit: 'Χρονικό όριο',
  paused: 'Παύση',
  listen: 'Άκουσε',
  tapToListen: 'Πάτησε για να ακούσεις',
  noVoice: 'Δεν υπάρχει εδώ φωνή για αυτή τη λέξη.',
  mute: 'Σίγαση',
  inARow: '{count} στη σειρά!',
  errorPart: 'Ένα μέρος του παιχνιδιού δεν φορτώθηκε. Έλεγξε τη σύνδεση.',
  errorHan:
    'Οι κινεζικοί χαρακτήρες (κάντζι) στο «{subject}» δεν μαντεύονται. Βάλτε την προφορά ως λέξη και τους χαρακτήρες ως βοήθεια.',
};
