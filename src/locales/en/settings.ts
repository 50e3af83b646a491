import type { Messages } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings = {
  rules: 'Find the hidden word: tap or type one letter at a time, or try the whole word. Each wrong guess costs a life.',
  rulesGuesses: 'Here every guess counts, right or wrong.',
  pageKeys: 'Type anywhere on the page',
  lives: 'Lives',
  wordLength: 'Word length',
  category: 'Category',
  difficulty: 'Difficulty',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  language: 'Language',
  any: 'Any',
  ownList: 'Paste your own words, or drop a file here',
  useList: 'Use these words',
  chooseFile: 'Choose a file',
  resetList: 'Original words',
  leaveQuestion: 'Leave now? This round will be lost.',
  leave: 'Leave',
  leaveSeries: 'Leave now? Your progress so far will be lost.',
  timeLimit: 'Time limit',
} as const satisfies Messages;
