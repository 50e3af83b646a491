import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Finde das Wort: Wähle oder tippe einzelne Buchstaben oder rate das ganze Wort. Jeder Fehler kostet ein Leben.',
  rulesGuesses: 'Hier zählt jeder Versuch, ob richtig oder falsch.',
  pageKeys: 'Überall auf der Seite tippen',
  lives: 'Leben',
  wordLength: 'Wortlänge',
  category: 'Kategorie',
  difficulty: 'Schwierigkeit',
  easy: 'Leicht',
  medium: 'Mittel',
  hard: 'Schwer',
  language: 'Sprache',
  any: 'Alle',
  ownList: 'Eigene Wörter einfügen oder Datei hier ablegen',
  useList: 'Wörter verwenden',
  chooseFile: 'Datei wählen',
  resetList: 'Originalwörter',
  leaveQuestion: 'Jetzt aufhören? Diese Runde geht verloren.',
  leave: 'Aufhören',
  leaveSeries: 'Jetzt aufhören? Dein Fortschritt geht verloren.',
  timeLimit: 'Zeitlimit',
};
