import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Вгадай слово: вибирай або вводь по одній літері або все слово одразу. Кожна помилка забирає життя.',
  rulesGuesses: 'Тут рахується кожна спроба, навіть правильна.',
  pageKeys: 'Введення на всій сторінці',
  lives: 'Життя',
  wordLength: 'Довжина слова',
  category: 'Категорія',
  difficulty: 'Складність',
  easy: 'Легко',
  medium: 'Середньо',
  hard: 'Складно',
  language: 'Мова',
  any: 'Будь-яка',
  ownList: 'Встав свої слова або перетягни файл',
  useList: 'Взяти ці слова',
  chooseFile: 'Вибрати файл',
  resetList: 'Початкові слова',
  leaveQuestion: 'Вийти зараз? Цей раунд буде втрачено.',
  leave: 'Вийти',
  leaveSeries: 'Вийти зараз? Усе пройдене зникне.',
  timeLimit: 'Гра на час',
};
