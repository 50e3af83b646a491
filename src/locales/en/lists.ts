import type { Messages } from '../message.js';

/** The text of a list's preview, and of files that cannot be opened. */
export const lists = {
  listCount: 'Words: {count}',
  listWord: 'Word',
  listImage: 'Picture',
  listAudio: 'Sound',
  listUnused: 'Not used',
  listSwap: 'Swap word and hint',
  listCancel: 'Cancel',
  listGarbled: 'Some letters could not be read. Which is right?',
  listSkip: 'Skip those words',
  listLine: 'line {number}',
  listSkipped: 'Left out: {subject}',
  listSplit: 'Split in two: {subject}',
  listHeading: 'Read as a heading: {subject}',
  listCheck: 'Please check: {subject}',
  listNotKept: 'This list is too long to save. It lasts for this visit only.',
  errorPicture: 'This is a picture. Type or paste its words.',
  errorOldOffice: 'Save this file as .xlsx or .docx, or paste its words.',
  errorLocked: 'This file has a password. Remove it, or paste the words.',
  errorCopyWords: 'Open this file ({subject}), copy its words and paste them.',
  errorDamaged: 'This file is damaged. Save it again, or paste its words.',
} as const satisfies Messages;
