import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Слів: {count}',
  listWord: 'Слово',
  listImage: 'Картинка',
  listAudio: 'Звук',
  listUnused: 'Не використано',
  listSwap: 'Поміняти слово й підказку',
  listCancel: 'Скасувати',
  listGarbled: 'Деякі літери не читаються. Де правильно?',
  listSkip: 'Пропустити ці слова',
  listLine: 'рядок {number}',
  listSkipped: 'Пропущено: {subject}',
  listCheck: 'Перевір: {subject}',
  listNotKept: 'Список задовгий і не збережеться після закриття сторінки.',
};
