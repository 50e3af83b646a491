import type { results as english } from '../en/results.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const results: Translation<typeof english> = {
  resultsTitle: 'Huiswerkresultaten',
  resultsPaste: 'Plak de berichten van je leerlingen',
  resultsPasteHelp: 'Plak één link of een hele chat. Alleen de inzendingen worden bewaard.',
  resultsAdd: 'Inzendingen toevoegen',
  resultsNew: { one: '{count} nieuwe inzending.', other: '{count} nieuwe inzendingen.' },
  resultsRepeated: { one: '{count} inzending was er al.', other: '{count} inzendingen waren er al.' },
  resultsElsewhere: 'Inzendingen voor je andere spellen, daar bewaard: {count}.',
  resultsUnknownGame:
    'Inzendingen voor spellen die niet in deze browser staan: {count}. Open de links van die spellen in de editor om ze te zien.',
  resultsCutOff: 'Afgebroken inzendingen: {count}. Vraag opnieuw om de hele link.',
  resultsNoneFound: 'In deze tekst staat geen inzending. Dat is de link die een leerling aan het eind van het huiswerk krijgt.',
  resultsNotKept: 'De browser kon dit niet opslaan. Probeer opnieuw.',
  resultsEmpty: 'Nog geen inzendingen',
  resultsStepSet: 'Geef dit spel op als huiswerk.',
  resultsStepShare: 'Geef je leerlingen de link van het spel.',
  resultsStepPlay: 'Elke leerling speelt en stuurt je een korte link.',
  resultsStepPaste: 'Open die links of plak de berichten hier.',
  resultsCount: { one: '{count} inzending', other: '{count} inzendingen' },
  resultsPupil: 'Leerling',
  resultsScore: 'Score',
  resultsTime: 'Ingeleverd',
  resultsAttemptHeading: 'Poging',
  resultsOutOf: 'Gespeelde woorden',
  resultsSolved: 'Geraden',
  resultsMissed: 'Gemist',
  resultsNotPlayed: 'Niet gespeeld',
  resultsMisses: { one: '{count} fout', other: '{count} fouten' },
  resultsLegend: 'Het kleine getal is het aantal fouten.',
  resultsSameName: '{number} van {total} met deze naam',
  resultsSameNameHelp:
    'Een dubbele naam is een tweede poging, of twee leerlingen met dezelfde naam. Beide tellen tot je er een verwijdert.',
  resultsOldWords: 'In de scores tellen woorden mee die je intussen hebt verwijderd.',
  resultsRemove: 'Inzending van {name} verwijderen',
  resultsRemoved: 'Inzending van {name} verwijderd.',
  resultsUndo: 'Ongedaan maken',
  resultsMostMissed: 'Vaakst gemiste woorden',
  resultsMissedBy: 'gemist door {missed} van {total}',
  resultsNoneMissed: 'Niemand heeft een woord gemist.',
  resultsPractise: 'Spel maken van de gemiste woorden',
  resultsPractiseTitle: '{title}: gemiste woorden',
  resultsPractiseUntitled: 'Gemiste woorden',
  resultsCsv: 'Downloaden als spreadsheet (CSV)',
  resultsForgery:
    'Een leerling die kan programmeren, kan een inzending vervalsen. Gebruik deze resultaten om te oefenen, niet voor toetsen.',
  resultsSheet: 'Je klassenspreadsheet',
  resultsSheetHelp: 'Inzendingen komen vanzelf in het tabblad ‘Homework’. Hier zie je alleen wat je opent of plakt.',
  resultsSheetCheck: 'Spreadsheet controleren',
  resultsSheetChecking: 'Verbinden met je spreadsheet…',
  resultsSheetSlow: 'Je spreadsheet antwoordt traag. Nog even…',
  resultsSheetReady: 'Je spreadsheet is klaar voor huiswerk.',
  resultsSheetWrongCode:
    'De klascode klopt niet. Maak de code in het tabblad ‘Settings’ en die in dit spel gelijk. Deel de nieuwe link als je het spel wijzigt.',
  resultsSheetNotSetUp:
    'Je spreadsheet is niet ingesteld. Voer ‘setup’ uit in de Apps Script-editor. Heeft het tabblad ‘Homework’ andere kolommen, hernoem het dan.',
  resultsSheetUnavailable:
    'Je spreadsheet antwoordt niet. Controleer je verbinding, of het adres eindigt op /exec en of iedereen toegang heeft tot de web-app.',
  resultsSheetOld:
    'Het script van je spreadsheet heeft een update nodig voor huiswerk. Tot dan wachten inzendingen op de apparaten van je leerlingen. Ze worden verstuurd als zij het spel weer openen.',
  resultsSheetStepCode: 'Kies in de spreadsheet Extensies > Apps Script. Vervang de code door het nieuwe script en sla op.',
  resultsSheetStepDeploy:
    'Kies Implementeren > Implementaties beheren, bewerk je implementatie, kies Nieuwe versie en klik op Implementeren.',
  resultsSheetScript: 'Nieuw script ophalen',
};
