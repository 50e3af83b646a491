import type { Messages } from '../message.js';

/** The text of what a game offers beyond a plain round. */
export const play = {
  stay: 'Keep playing',
  oldBrowser: 'This browser is too old for the game. Update it, or use another one.',
  clickToType: 'Click the game to type.',
  imageClue: 'Picture clue',
  reveal: 'Give a letter ({count})',
  lastLetter: 'The last letter is yours to find.',
  timeUp: 'Time’s up!',
  timeLeft: 'Time left: {time}',
  paused: 'Paused',
  listen: 'Listen',
  tapToListen: 'Tap to listen',
  noVoice: 'No voice can say this word here.',
  mute: 'Mute',
  inARow: '{count} in a row!',
  write: 'Write the word.',
  youWrote: 'You wrote:',
  missedWords: 'Missed words',
  errorPart: 'Part of the game could not be loaded. Check the connection.',
} as const satisfies Messages;
