import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Wörter: {count}',
  listWord: 'Wort',
  listImage: 'Bild',
  listAudio: 'Ton',
  listUnused: 'Nicht verwendet',
  listSwap: 'Wort und Tipp tauschen',
  listCancel: 'Abbrechen',
  listGarbled: 'Einige Buchstaben sind nicht lesbar. Was ist richtig?',
  listSkip: 'Diese Wörter auslassen',
  listLine: 'Zeile {number}',
  listSkipped: 'Ausgelassen: {subject}',
  listCheck: 'Bitte prüfen: {subject}',
  listNotKept: 'Die Liste ist zu lang zum Speichern. Sie gilt nur für diesen Besuch.',
};
