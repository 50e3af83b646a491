import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Come va letta la lista?',
  listAsWritten: 'Così com’è',
  listNotation: 'Come notazione di un libro di testo',
  listAlternating: 'Una riga su due è un indizio',
  listBlocks: 'Ogni blocco inizia con la sua parola',
  listSpaces: 'Gli spazi separano le parole',
  listItems: 'Ogni voce è una parola',
  listColumns: 'Ogni colonna è una categoria',
  listWhole: 'Ogni riga si gioca intera',
  listPairs: 'Ogni riga ha parola e indizio',
  listHeadings: 'Alcune righe sono categorie',
  listCategoryColumn: 'Una colonna è la categoria',
  listOtherColumn: 'Le parole sono in un’altra colonna',
  listNoTitle: 'Anche la prima riga è una parola',
  listTitle: 'La prima riga è un titolo',
  listSplit: 'Diviso in due: {subject}',
  listHeading: 'Letto come titolo: {subject}',
};
