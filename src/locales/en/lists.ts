import type { Messages } from '../message.js';

/** The text of a list's preview. */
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
  listCheck: 'Please check: {subject}',
  listNotKept: 'This list is too long to save. It lasts for this visit only.',
} as const satisfies Messages;
