import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Wie soll die Liste gelesen werden?',
  listAsWritten: 'Wie geschrieben',
  listNotation: 'Als Schreibweise eines Lehrbuchs',
  listAlternating: 'Jede zweite Zeile ist ein Tipp',
  listBlocks: 'Jeder Block beginnt mit seinem Wort',
  listSpaces: 'Leerzeichen trennen die Wörter',
  listItems: 'Jeder Eintrag ist ein Wort',
  listColumns: 'Jede Spalte ist eine Kategorie',
  listWhole: 'Jede Zeile wird ganz gespielt',
  listPairs: 'Jede Zeile hat Wort und Tipp',
  listHeadings: 'Manche Zeilen sind Kategorien',
  listCategoryColumn: 'Eine Spalte ist die Kategorie',
  listOtherColumn: 'Die Wörter stehen in einer anderen Spalte',
  listNoTitle: 'Die erste Zeile ist auch ein Wort',
  listTitle: 'Die erste Zeile ist ein Titel',
  listSplit: 'Geteilt: {subject}',
  listHeading: 'Als Überschrift gelesen: {subject}',
};
