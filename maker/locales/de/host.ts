import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Raum öffnen',
  raceTeams: 'Teams',
  raceTeam: 'Team {number}',
  raceTest: 'Test: Wort für Wort, Bewertung erst am Ende',
  raceDictated: 'Dieser Computer sagt der Klasse jedes Wort, also bestimmen Sie das Tempo.',
  raceLock: 'Raum sperren',
  raceRemove: '{name} entfernen',
  raceAdmit: '{name} wieder einlassen',
  raceNext: 'Nächstes Wort',
  raceSay: 'Noch einmal sagen',
  raceNoVoice: 'Keine Stimme kann dieses Wort sagen. Decken Sie den Beamer ab, öffnen Sie dies und sagen Sie es selbst.',
  raceEnd: 'Rennen beenden',
  raceAgain: 'Neues Rennen',
  raceNeedsServer:
    'Ein Rennen braucht einen Server. Führen Sie diesen Befehl in einer Kopie des Projekts aus und geben Sie die angezeigte Adresse ein.',
  raceServer: 'Adresse des Rennservers',
  raceOffline: 'Der Rennserver antwortet nicht.',
  raceGone: 'Dieser Raum ist geschlossen.',
  racePictureLeftOut:
    'Ein Bild, dessen Adresse sein Wort enthält, wird weggelassen, weil die Klasse es dort lesen könnte. Ein eigenes Bild kann es ersetzen.',
  raceNoClue: 'Ein Wort hätte keinen Anhaltspunkt. Es braucht einen Hinweis oder ein anderes Bild.',
  raceRefused: 'Der Server hat das abgelehnt. Er ist vielleicht voll, oder die Liste ist zu groß.',
};
