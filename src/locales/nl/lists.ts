import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Woorden: {count}',
  listWord: 'Woord',
  listImage: 'Afbeelding',
  listAudio: 'Geluid',
  listUnused: 'Niet gebruikt',
  listSwap: 'Woord en hint omwisselen',
  listCancel: 'Annuleren',
  listGarbled: 'Sommige letters zijn onleesbaar. Wat klopt?',
  listSkip: 'Die woorden overslaan',
  listLine: 'regel {number}',
  listSkipped: 'Overgeslagen: {subject}',
  listCheck: 'Controleer: {subject}',
  listNotKept: 'De lijst is te lang om op te slaan. Hij geldt alleen voor dit bezoek.',
};
