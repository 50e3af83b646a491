import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Как читать список?',
  listAsWritten: 'Как написано',
  listNotation: 'Как запись из учебника',
  listAlternating: 'Каждая вторая строка — подсказка',
  listBlocks: 'Каждый блок начинается со слова',
  listSpaces: 'Слова разделены пробелами',
  listItems: 'Каждый элемент — слово',
  listColumns: 'Каждый столбец — категория',
  listWhole: 'Каждая строка загадывается целиком',
  listPairs: 'В каждой строке слово и подсказка',
  listHeadings: 'Некоторые строки — категории',
  listCategoryColumn: 'Один столбец — категория',
  listOtherColumn: 'Слова в другом столбце',
  listNoTitle: 'Первая строка — тоже слово',
  listTitle: 'Первая строка — заголовок',
  listSplit: 'Разделено: {subject}',
  listHeading: 'Прочитано как заголовок: {subject}',
};
