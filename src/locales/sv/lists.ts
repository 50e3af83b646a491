import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Ord: {count}',
  listWord: 'Ord',
  listImage: 'Bild',
  listAudio: 'Ljud',
  listUnused: 'Används inte',
  listSwap: 'Byt plats på ord och ledtråd',
  listCancel: 'Avbryt',
  listGarbled: 'Vissa bokstäver går inte att läsa. Vilket är rätt?',
  listSkip: 'Hoppa över de orden',
  listLine: 'rad {number}',
  listSkipped: 'Utelämnat: {subject}',
  listCheck: 'Kontrollera: {subject}',
  listNotKept: 'Listan är för lång för att sparas. Den gäller bara det här besöket.',
};
