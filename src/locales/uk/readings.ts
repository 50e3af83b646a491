import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Як читати список?',
  listAsWritten: 'Як написано',
  listNotation: 'Як запис із підручника',
  listAlternating: 'Кожен другий рядок — підказка',
  listBlocks: 'Кожен блок починається зі слова',
  listSpaces: 'Слова розділено пробілами',
  listItems: 'Кожен елемент — слово',
  listColumns: 'Кожен стовпець — категорія',
  listWhole: 'Кожен рядок загадується цілим',
  listPairs: 'У кожному рядку слово й підказка',
  listHeadings: 'Деякі рядки — категорії',
  listCategoryColumn: 'Один стовпець — категорія',
  listOtherColumn: 'Слова в іншому стовпці',
  listNoTitle: 'Перший рядок — теж слово',
  listTitle: 'Перший рядок — заголовок',
  listSplit: 'Розділено: {subject}',
  listHeading: 'Прочитано як заголовок: {subject}',
};
