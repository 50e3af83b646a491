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
  listSplit: 'Розділено: {subject}',
  listHeading: 'Прочитано як заголовок: {subject}',
  listCheck: 'Перевір: {subject}',
  listNotKept: 'Список задовгий і не збережеться після закриття сторінки.',
  errorPicture: 'Це картинка. Введи або встав слова.',
  errorOldOffice: 'Збережи файл як .xlsx чи .docx або встав слова.',
  errorLocked: 'Файл із паролем. Зніми його або встав слова.',
  errorCopyWords: 'Відкрий файл ({subject}), скопіюй та встав слова.',
  errorDamaged: 'Файл пошкоджено. Збережи його знову або встав слова.',
};
