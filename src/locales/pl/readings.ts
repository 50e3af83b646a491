import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Jak odczytać listę?',
  listAsWritten: 'Tak, jak zapisano',
  listNotation: 'Jako zapis z podręcznika',
  listAlternating: 'Co drugi wiersz to podpowiedź',
  listBlocks: 'Każdy blok zaczyna się od słowa',
  listSpaces: 'Spacje oddzielają słowa',
  listItems: 'Każdy element to słowo',
  listColumns: 'Każda kolumna to kategoria',
  listWhole: 'Każdy wiersz to całe hasło',
  listPairs: 'Każdy wiersz ma słowo i podpowiedź',
  listHeadings: 'Niektóre wiersze to kategorie',
  listCategoryColumn: 'Jedna kolumna to kategoria',
  listOtherColumn: 'Słowa są w innej kolumnie',
  listNoTitle: 'Pierwszy wiersz to też słowo',
  listTitle: 'Pierwszy wiersz to tytuł',
  listSplit: 'Podzielono: {subject}',
  listHeading: 'Uznano za nagłówek: {subject}',
};
