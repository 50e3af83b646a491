import type { Messages } from '../message.js';

/** The text of what a game offers beyond a plain round. */
export const play = {
  leaveQuestion: 'Leave now? This round will be lost.',
  leave: 'Leave',
  stay: 'Keep playing',
  leaveSeries: 'Leave now? Your progress so far will be lost.',
  oldBrowser: 'This browser is too old for the game. Update it, or use another one.',
  imageClue: 'Picture clue',
  reveal: 'Give a letter ({count})',
  lastLetter: 'The last letter is yours to find.',
  timeUp: 'Time’s up!',
  timeLeft: 'Time left: {time}',
  timeLimit: 'Time limit',
  paused: 'Paused',
  listen: 'Listen',
  tapToListen: 'Tap to listen',
  noVoice: 'No voice can say this word here.',
  mute: 'Mute',
  inARow: '{count} in a row!',
  errorPart: 'Part of the game could not be loaded. Check the connection.',
  errorHan:
    'The Chinese characters (kanji) in “{subject}” cannot be guessed. Use their reading as the word, and them as its hint.',
} as const satisfies Messages;
