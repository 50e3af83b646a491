import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Fortsätt spela',
  oldBrowser: 'Webbläsaren är för gammal för spelet. Uppdatera den eller använd en annan.',
  clickToType: 'Klicka på spelet för att skriva.',
  imageClue: 'Bildledtråd',
  reveal: 'Ge en bokstav ({count})',
  lastLetter: 'Sista bokstaven hittar du själv.',
  timeUp: 'Tiden är ute!',
  timeLeft: 'Tid kvar: {time}',
  paused: 'Paus',
  listen: 'Lyssna',
  tapToListen: 'Tryck för att lyssna',
  noVoice: 'Här finns ingen röst för det här ordet.',
  mute: 'Ljud av',
  inARow: '{count} i rad!',
  write: 'Skriv ordet.',
  youWrote: 'Du skrev:',
  missedWords: 'Missade ord',
  errorPart: 'En del av spelet kunde inte laddas. Kontrollera anslutningen.',
};
