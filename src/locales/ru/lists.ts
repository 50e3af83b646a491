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
  listSplit: 'Разделено: {subject}',
  listHeading: 'Прочитано как заголовок: {subject}',
  listCheck: 'Проверьте: {subject}',
  listNotKept: 'Список слишком длинный и не сохранится после закрытия страницы.',
  errorPicture: 'Это картинка. Введите или вставьте слова.',
  errorOldOffice: 'Сохраните файл как .xlsx или .docx или вставьте слова.',
  errorLocked: 'Файл с паролем. Снимите его или вставьте слова.',
  errorCopyWords: 'Откройте файл ({subject}), скопируйте и вставьте слова.',
  errorDamaged: 'Файл повреждён. Сохраните его снова или вставьте слова.',
};
