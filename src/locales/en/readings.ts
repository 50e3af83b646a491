import type { Messages } from '../message.js';

/** The names of the other ways to read a list. */
export const readings = {
  listReadings: 'How should the list be read?',
  listAsWritten: 'As written',
  listNotation: 'As a textbook’s notation',
  listAlternating: 'Every second line is a hint',
  listBlocks: 'Each block starts with its word',
  listSpaces: 'Spaces separate the words',
  listItems: 'Every item is a word',
  listColumns: 'Each column is a category',
  listWhole: 'Each line is played whole',
  listPairs: 'Each line has a word and its hint',
  listHeadings: 'Some lines are categories',
  listCategoryColumn: 'One column is the category',
  listOtherColumn: 'Another column has the words',
  listNoTitle: 'The first line is a word too',
  listTitle: 'The first line is a title',
  listSplit: 'Split in two: {subject}',
  listHeading: 'Read as a heading: {subject}',
} as const satisfies Messages;
