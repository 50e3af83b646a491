import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: '{subject} lässt sich nicht laden. Prüfe Name und Ordner.',
  errorNetwork: '{subject} ist nicht erreichbar. Prüfe Verbindung und Freigabe der Website (CORS).',
  errorFilePage: 'Eine als Datei geöffnete Seite kann keine Liste laden. Verwende words="…" oder einen Webserver.',
  errorSource: 'Fehler der Wortquelle: {subject}',
  errorSheet: 'Die Tabelle lässt sich nicht öffnen. Wähle die Freigabe „Jeder mit dem Link“.',
  errorUnreadable: 'Die Datei ({subject}) ist nicht als Liste lesbar. Speichere sie als Text oder CSV.',
  errorEmpty: 'Die Liste hat keine Wörter. Schreibe ein Wort pro Zeile.',
  errorEncoding: 'Nicht lesbare Wörter entfallen. Speichere die Liste als UTF-8 oder verwende encoding="…".',
  errorTooLarge: 'Die Liste ist größer als {subject}. Kürze sie.',
  errorNoMatch: 'Kein Wort passt zu {subject}. Ändere das oder die Liste.',
  errorOption: '{subject} ist nicht erlaubt. Ändere oder entferne es.',
  errorWord: '„{subject}“ hat keine Buchstaben zum Raten. Ändere es oder verwende alphabet="…".',
  errorHan: 'Chinesische Zeichen wie „{subject}“ lassen sich nicht raten. Schreibe die Lesung.',
  errorPicture: 'Das ist ein Bild. Tippe oder füge die Wörter ein.',
  errorLocked: 'Die Datei hat ein Passwort. Entferne es oder füge die Wörter ein.',
  errorCopyWords: 'Öffne die Datei ({subject}), kopiere und füge die Wörter ein.',
  errorTooDeep: 'Die Datei ist zu tief verschachtelt. Nimm eine einfache Wortliste.',
  errorNoClue: 'Dieses Wort hat weder Tipp noch Bild, daher kann die Runde nicht beginnen.',
  errorDamaged: 'Die Datei ist beschädigt. Speichere sie neu oder füge die Wörter ein.',
};
