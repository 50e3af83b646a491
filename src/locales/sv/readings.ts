import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Hur ska listan läsas?',
  listAsWritten: 'Som den är skriven',
  listNotation: 'Som en läroboks skrivsätt',
  listAlternating: 'Varannan rad är en ledtråd',
  listBlocks: 'Varje block börjar med sitt ord',
  listSpaces: 'Mellanslag skiljer orden åt',
  listItems: 'Varje post är ett ord',
  listColumns: 'Varje kolumn är en kategori',
  listWhole: 'Varje rad spelas hel',
  listPairs: 'Varje rad har ord och ledtråd',
  listHeadings: 'Vissa rader är kategorier',
  listCategoryColumn: 'En kolumn är kategorin',
  listOtherColumn: 'Orden står i en annan kolumn',
  listNoTitle: 'Första raden är också ett ord',
  listTitle: 'Första raden är en rubrik',
  listSplit: 'Delat i två: {subject}',
  listHeading: 'Läst som rubrik: {subject}',
};
