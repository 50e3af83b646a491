import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Ergebnisse der Hausaufgabe',
  resultsPaste: 'Nachrichten der Lernenden einfügen',
  resultsPasteHelp: 'Fügen Sie einen Link oder einen ganzen Chat ein. Nur die Abgaben werden gespeichert.',
  resultsAdd: 'Abgaben hinzufügen',
  resultsNew: { one: '{count} neue Abgabe.', other: '{count} neue Abgaben.' },
  resultsRepeated: { one: '{count} Abgabe war schon da.', other: '{count} Abgaben waren schon da.' },
  resultsElsewhere: 'Abgaben zu Ihren anderen Spielen, dort gespeichert: {count}.',
  resultsUnknownGame:
    'Abgaben zu Spielen, die nicht in diesem Browser sind: {count}. Öffnen Sie deren Links im Editor, um sie zu sehen.',
  resultsCutOff: 'Abgeschnittene Abgaben: {count}. Bitten Sie erneut um den ganzen Link.',
  resultsNoneFound: 'Der Text enthält keine Abgabe. Eine Abgabe ist der Link, den Lernende am Ende der Hausaufgabe erhalten.',
  resultsNotKept: 'Der Browser konnte das nicht speichern. Versuchen Sie es erneut.',
  resultsEmpty: 'Noch keine Abgaben',
  resultsStepSet: 'Stellen Sie dieses Spiel als Hausaufgabe.',
  resultsStepShare: 'Geben Sie der Klasse den Spiellink.',
  resultsStepPlay: 'Alle spielen und senden Ihnen einen kurzen Link.',
  resultsStepPaste: 'Öffnen Sie diese Links oder fügen Sie die Nachrichten hier ein.',
  resultsCount: { one: '{count} Abgabe', other: '{count} Abgaben' },
  resultsPupil: 'Name',
  resultsScore: 'Ergebnis',
  resultsTime: 'Abgegeben',
  resultsAttemptHeading: 'Versuch',
  resultsOutOf: 'Gespielte Wörter',
  resultsSolved: 'Gelöst',
  resultsMissed: 'Nicht gelöst',
  resultsNotPlayed: 'Nicht gespielt',
  resultsMisses: { one: '{count} Fehlversuch', other: '{count} Fehlversuche' },
  resultsLegend: 'Die kleine Zahl nennt die Fehlversuche.',
  resultsSameName: '{number} von {total} mit diesem Namen',
  resultsSameNameHelp:
    'Ein doppelter Name ist ein zweiter Versuch oder eine zweite Person. Beide zählen, bis Sie einen entfernen.',
  resultsOldWords: 'Die Ergebnisse enthalten Wörter, die Sie inzwischen entfernt haben.',
  resultsRemove: 'Abgabe von {name} entfernen',
  resultsRemoved: 'Abgabe von {name} entfernt.',
  resultsUndo: 'Rückgängig',
  resultsMostMissed: 'Schwierigste Wörter',
  resultsMissedBy: '{missed} von {total} nicht gelöst',
  resultsNoneMissed: 'Alle Wörter wurden gelöst.',
  resultsPractise: 'Spiel aus den ungelösten Wörtern erstellen',
  resultsPractiseTitle: '{title}: ungelöste Wörter',
  resultsPractiseUntitled: 'Ungelöste Wörter',
  resultsCsv: 'Als Tabelle herunterladen (CSV)',
  resultsForgery: 'Wer programmieren kann, könnte eine Abgabe fälschen. Nutzen Sie die Ergebnisse zum Üben, nicht für Prüfungen.',
  resultsSheet: 'Ihre Klassentabelle',
  resultsSheetHelp:
    'Abgaben landen von selbst im Blatt „Homework“ Ihrer Tabelle. Hier stehen nur die, die Sie öffnen oder einfügen.',
  resultsSheetCheck: 'Tabelle prüfen',
  resultsSheetChecking: 'Tabelle wird abgefragt…',
  resultsSheetSlow: 'Ihre Tabelle antwortet langsam. Bitte warten…',
  resultsSheetReady: 'Ihre Tabelle ist bereit für Hausaufgaben.',
  resultsSheetWrongCode:
    'Der Klassencode ist falsch. Er muss im Blatt „Settings“ und in diesem Spiel gleich sein. Wenn Sie das Spiel ändern, teilen Sie den neuen Link.',
  resultsSheetNotSetUp:
    'Ihre Tabelle ist nicht eingerichtet. Führen Sie „setup“ im Apps-Script-Editor aus. Hat das Blatt „Homework“ andere Spalten, benennen Sie es um.',
  resultsSheetUnavailable:
    'Ihre Tabelle antwortet nicht. Prüfen Sie die Verbindung, ob die Adresse auf /exec endet und ob jeder Zugriff auf die Web-App hat.',
  resultsSheetOld:
    'Das Skript Ihrer Tabelle braucht ein Update für Hausaufgaben. Bis dahin warten Abgaben auf den Geräten der Lernenden und werden beim nächsten Öffnen des Spiels gesendet.',
  resultsSheetStepCode:
    'Wählen Sie in der Tabelle Erweiterungen > Apps Script. Ersetzen Sie den Code durch das neue Skript und speichern Sie.',
  resultsSheetStepDeploy:
    'Wählen Sie Bereitstellen > Bereitstellungen verwalten, bearbeiten Sie Ihre Bereitstellung, wählen Sie Neue Version und dann Bereitstellen.',
  resultsSheetScript: 'Neues Skript holen',
};
