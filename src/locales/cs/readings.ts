import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Jak seznam číst?',
  listAsWritten: 'Jak je napsán',
  listNotation: 'Jako zápis z učebnice',
  listAlternating: 'Každý druhý řádek je nápověda',
  listBlocks: 'Každý blok začíná slovem',
  listSpaces: 'Slova oddělují mezery',
  listItems: 'Každá položka je slovo',
  listColumns: 'Každý sloupec je kategorie',
  listWhole: 'Každý řádek se hraje celý',
  listPairs: 'Každý řádek má slovo a nápovědu',
  listHeadings: 'Některé řádky jsou kategorie',
  listCategoryColumn: 'Jeden sloupec je kategorie',
  listOtherColumn: 'Slova jsou v jiném sloupci',
  listNoTitle: 'První řádek je také slovo',
  listTitle: 'První řádek je nadpis',
  listSplit: 'Rozděleno: {subject}',
  listHeading: 'Přečteno jako nadpis: {subject}',
};
