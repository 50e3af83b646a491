import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Не вдалося завантажити {subject}. Перевір назву й папку.',
  errorNetwork: 'Немає доступу до {subject}. Перевір мережу й дозволи сайту (CORS).',
  errorFilePage: 'Сторінка з файлу не може завантажити список. Використай words="…" або вебсервер.',
  errorSource: 'Помилка джерела слів: {subject}',
  errorSheet: 'Немає доступу до таблиці. Вибери доступ «Усі, хто має посилання».',
  errorUnreadable: 'Файл ({subject}) не читається як список. Збережи його як текст або CSV.',
  errorEmpty: 'У списку немає слів. Пиши по одному в рядку.',
  errorEncoding: 'Нечитабельні слова пропущено. Збережи список як UTF-8 або використай encoding="…".',
  errorTooLarge: 'Список більший за {subject}. Скороти його.',
  errorNoMatch: 'Немає слів для {subject}. Зміни це або список.',
  errorOption: '{subject} не дозволено. Зміни або видали це.',
  errorWord: 'У «{subject}» немає літер для гри. Зміни слово або використай alphabet="…".',
  errorHan: 'Ієрогліфи в «{subject}» не можна вгадати. Напиши їх читання.',
  errorPicture: 'Це картинка. Введи або встав слова.',
  errorLocked: 'Файл із паролем. Зніми його або встав слова.',
  errorCopyWords: 'Відкрий файл ({subject}), скопіюй та встав слова.',
  errorTooDeep: 'У файлі забагато рівнів вкладення. Візьми простий список.',
  errorNoClue: 'Це слово не має підказки чи малюнка, тому раунд не почати.',
  errorDamaged: 'Файл пошкоджено. Збережи його знову або встав слова.',
};
