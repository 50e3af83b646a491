import type { Messages } from '../message.js';

/** What a pupil reads around a teacher's game: in a link, an offline file or a lesson on a learning platform. */
export const pupil = {
  // The page's title where the game has none.
  pupilTitle: 'Hangman',
  pupilLanguage: 'Language',
  pupilMakeOwn: 'Make your own game',

  pupilName: 'Your first name',
  pupilNameWhy: 'Your teacher will see it with your result.',
  pupilNameAgain: 'If you have played here before, use the same name to go on.',
  pupilNameNeeded: 'Type your first name to start.',
  pupilNameKnown: '{name} has played here before. Is that you?',
  pupilNameMine: 'Yes, that was me',
  pupilNameShared: 'No, I have the same name',
  pupilNameInitial: 'Add the first letter of your last name.',
  pupilStart: 'Start',
  pupilPlayingAs: 'Playing as {name}',
  pupilContinueAs: 'Continue as {name}',
  pupilSomeoneElse: 'Start as someone else',
  pupilSomeoneElseAsk: 'Start from the first word, as someone else?',
  pupilPlaceLost: 'The game in progress will be lost.',
  pupilCancel: 'Cancel',

  pupilReading: 'Easier reading',
  pupilLarger: 'Larger text',
  pupilSpaced: 'Wider spacing',
  pupilEarlyFont: 'Letters for early readers',
  pupilClose: 'Close',
  // Under a word that the pupil is shown, and is then asked to spell.
  pupilWriteIt: 'Hide it and write it',
  pupilFirstTries: 'Right the first time: {won} of {played}',
  pupilReview: 'Words to review: {count}',
  pupilBack: 'Back to the game',
} as const satisfies Messages;
