import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Hoe moet de lijst gelezen worden?',
  listAsWritten: 'Zoals geschreven',
  listNotation: 'Als notatie uit een lesboek',
  listAlternating: 'Elke tweede regel is een hint',
  listBlocks: 'Elk blok begint met het woord',
  listSpaces: 'Spaties scheiden de woorden',
  listItems: 'Elk item is een woord',
  listColumns: 'Elke kolom is een categorie',
  listWhole: 'Elke regel wordt heel gespeeld',
  listPairs: 'Elke regel heeft een woord en een hint',
  listHeadings: 'Sommige regels zijn categorieën',
  listCategoryColumn: 'Eén kolom is de categorie',
  listOtherColumn: 'De woorden staan in een andere kolom',
  listNoTitle: 'De eerste regel is ook een woord',
  listTitle: 'De eerste regel is een titel',
  listSplit: 'Gesplitst: {subject}',
  listHeading: 'Gelezen als kop: {subject}',
};
