import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Abgaben scannen',
  scanStop: 'Scannen beenden',
  scanHelp: 'Halten Sie jeden QR-Code vor die Kamera. Kein Bild wird gespeichert oder gesendet.',
  scanAdded: 'Hinzugefügt: {name}',
  scanRepeated: 'Schon vorhanden: {name}',
  scanElsewhere: 'Gespeichert, aber für eine andere Aufgabe: {name}',
  scanNotKept: 'Nicht gespeichert: {name}. Nehmen Sie den Code weg und zeigen Sie ihn erneut.',
  scanNotHandIn: 'Dieser QR-Code ist keine Abgabe.',
  scanNoCamera: 'Keine Kamera gefunden. Schließen Sie eine an oder fügen Sie die Abgaben ein.',
  scanDenied:
    'Die Kamera ist gesperrt. Erlauben Sie sie in den Browsereinstellungen für diese Website und versuchen Sie es erneut.',
  scanInsecure: 'Die Kamera geht nur unter einer https-Adresse. Fügen Sie die Abgaben stattdessen ein.',
  scanCameraFailed: 'Die Kamera antwortet nicht. Schließen Sie andere Apps, die sie nutzen, und versuchen Sie es erneut.',
  scanNotLoaded: 'Der Scanner ließ sich nicht laden. Prüfen Sie die Verbindung und laden Sie die Seite neu.',
};
