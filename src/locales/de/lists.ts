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
  listSplit: 'Geteilt: {subject}',
  listHeading: 'Als Überschrift gelesen: {subject}',
  listCheck: 'Bitte prüfen: {subject}',
  listNotKept: 'Die Liste ist zu lang zum Speichern. Sie gilt nur für diesen Besuch.',
  errorPicture: 'Das ist ein Bild. Tippe oder füge die Wörter ein.',
  errorOldOffice: 'Speichere die Datei als .xlsx oder .docx, oder füge die Wörter ein.',
  errorLocked: 'Die Datei hat ein Passwort. Entferne es oder füge die Wörter ein.',
  errorCopyWords: 'Öffne die Datei ({subject}), kopiere und füge die Wörter ein.',
  errorDamaged: 'Die Datei ist beschädigt. Speichere sie neu oder füge die Wörter ein.',
};
