import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Parole: {count}',
  listWord: 'Parola',
  listImage: 'Immagine',
  listAudio: 'Suono',
  listUnused: 'Non usata',
  listSwap: 'Scambia parola e indizio',
  listCancel: 'Annulla',
  listGarbled: 'Alcune lettere non si leggono. Qual è giusto?',
  listSkip: 'Salta quelle parole',
  listLine: 'riga {number}',
  listSkipped: 'Escluso: {subject}',
  listCheck: 'Controlla: {subject}',
  listNotKept: 'La lista è troppo lunga da salvare. Vale solo per questa visita.',
};
