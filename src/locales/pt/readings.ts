import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Portuguese. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'Como ler a lista?',
  listAsWritten: 'Como está escrita',
  listNotation: 'Como notação de um livro didático',
  listAlternating: 'Uma em cada duas linhas é uma dica',
  listBlocks: 'Cada bloco começa pela palavra',
  listSpaces: 'Os espaços separam as palavras',
  listItems: 'Cada item é uma palavra',
  listColumns: 'Cada coluna é uma categoria',
  listWhole: 'Cada linha é jogada inteira',
  listPairs: 'Cada linha tem palavra e dica',
  listHeadings: 'Algumas linhas são categorias',
  listCategoryColumn: 'Uma coluna é a categoria',
  listOtherColumn: 'As palavras estão em outra coluna',
  listNoTitle: 'A primeira linha também é uma palavra',
  listTitle: 'A primeira linha é um título',
  listSplit: 'Dividido em dois: {subject}',
  listHeading: 'Lido como título: {subject}',
};
