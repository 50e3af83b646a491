import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Słowa: {count}',
  listWord: 'Słowo',
  listImage: 'Obraz',
  listAudio: 'Dźwięk',
  listUnused: 'Nieużywana',
  listSwap: 'Zamień słowo i podpowiedź',
  listCancel: 'Anuluj',
  listGarbled: 'Niektóre litery są nieczytelne. Co jest poprawne?',
  listSkip: 'Pomiń te słowa',
  listLine: 'wiersz {number}',
  listSkipped: 'Pominięto: {subject}',
  listCheck: 'Sprawdź: {subject}',
  listNotKept: 'Lista jest za długa, by ją zapisać. Działa tylko podczas tej wizyty.',
};
