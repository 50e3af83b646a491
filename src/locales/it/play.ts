import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Continua a giocare',
  oldBrowser: 'Questo browser è troppo vecchio per il gioco. Aggiornalo o usane un altro.',
  clickToType: 'Clicca sul gioco per scrivere.',
  imageClue: 'Indizio con immagine',
  reveal: 'Svela una lettera ({count})',
  lastLetter: 'L’ultima lettera tocca a te.',
  timeUp: 'Tempo scaduto!',
  timeLeft: 'Tempo rimasto: {time}',
  paused: 'In pausa',
  listen: 'Ascolta',
  tapToListen: 'Tocca per ascoltare',
  noVoice: 'Qui non c’è una voce per questa parola.',
  mute: 'Silenzia',
  inARow: '{count} di fila!',
  write: 'Scrivi la parola.',
  youWrote: 'Hai scritto:',
  missedWords: 'Parole sbagliate',
  errorPart: 'Una parte del gioco non è stata caricata. Controlla la connessione.',
};
