import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Verder spelen',
  oldBrowser: 'Deze browser is te oud voor het spel. Werk hem bij of gebruik een andere.',
  clickToType: 'Klik op het spel om te typen.',
  imageClue: 'Hint als plaatje',
  reveal: 'Geef een letter ({count})',
  lastLetter: 'De laatste letter vind je zelf.',
  timeUp: 'De tijd is om!',
  timeLeft: 'Tijd over: {time}',
  paused: 'Pauze',
  listen: 'Luister',
  tapToListen: 'Tik om te luisteren',
  noVoice: 'Er is hier geen stem voor dit woord.',
  mute: 'Dempen',
  inARow: '{count} op rij!',
  write: 'Schrijf het woord.',
  youWrote: 'Je schreef:',
  missedWords: 'Gemiste woorden',
  errorPart: 'Een deel van het spel is niet geladen. Controleer de verbinding.',
};
