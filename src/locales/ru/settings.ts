import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Угадай слово: выбирай или вводи по одной букве или всё слово сразу. Каждая ошибка стоит жизни.',
  rulesGuesses: 'Здесь считается каждая попытка, даже верная.',
  pageKeys: 'Ввод на всей странице',
  lives: 'Жизни',
  wordLength: 'Длина слова',
  category: 'Категория',
  difficulty: 'Сложность',
  easy: 'Легко',
  medium: 'Средне',
  hard: 'Сложно',
  language: 'Язык',
  any: 'Любая',
  ownList: 'Вставь свои слова или перетащи файл',
  useList: 'Взять эти слова',
  chooseFile: 'Выбрать файл',
  resetList: 'Исходные слова',
  leaveQuestion: 'Выйти сейчас? Этот раунд пропадёт.',
  leave: 'Выйти',
  leaveSeries: 'Выйти сейчас? Всё пройденное пропадёт.',
  timeLimit: 'Игра на время',
};
