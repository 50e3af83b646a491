import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: '¿Cómo se lee la lista?',
  listAsWritten: 'Tal como está',
  listNotation: 'Como notación de un libro de texto',
  listAlternating: 'Una de cada dos líneas es una pista',
  listBlocks: 'Cada bloque empieza por su palabra',
  listSpaces: 'Los espacios separan las palabras',
  listItems: 'Cada elemento es una palabra',
  listColumns: 'Cada columna es una categoría',
  listWhole: 'Cada línea se juega entera',
  listPairs: 'Cada línea tiene palabra y pista',
  listHeadings: 'Algunas líneas son categorías',
  listCategoryColumn: 'Una columna es la categoría',
  listOtherColumn: 'Las palabras están en otra columna',
  listNoTitle: 'La primera línea también es una palabra',
  listTitle: 'La primera línea es un título',
  listSplit: 'Dividido en dos: {subject}',
  listHeading: 'Leído como título: {subject}',
};
