import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Слов: {count}',
  listWord: 'Слово',
  listImage: 'Картинка',
  listAudio: 'Звук',
  listUnused: 'Не используется',
  listSwap: 'Поменять слово и подсказку',
  listCancel: 'Отмена',
  listGarbled: 'Некоторые буквы не читаются. Где верно?',
  listSkip: 'Пропустить эти слова',
  listLine: 'строка {number}',
  listSkipped: 'Пропущено: {subject}',
  listCheck: 'Проверь: {subject}',
  listNotKept: 'Список слишком длинный и не сохранится после закрытия страницы.',
};
