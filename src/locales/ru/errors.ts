import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'Не удалось загрузить {subject}. Проверь имя и папку.',
  errorNetwork: 'Нет доступа к {subject}. Проверь сеть и разрешения сайта (CORS).',
  errorFilePage: 'Страница из файла не может загрузить список. Используй words="…" или веб-сервер.',
  errorSource: 'Ошибка источника слов: {subject}',
  errorSheet: 'Нет доступа к таблице. Выбери доступ «Все, у кого есть ссылка».',
  errorUnreadable: 'Файл ({subject}) не читается как список. Сохрани его как текст или CSV.',
  errorEmpty: 'В списке нет слов. Пиши по одному в строке.',
  errorEncoding: 'Нечитаемые слова пропущены. Сохрани список как UTF-8 или используй encoding="…".',
  errorTooLarge: 'Список больше {subject}. Сократи его.',
  errorNoMatch: 'Нет слов для {subject}. Измени это или список.',
  errorOption: '{subject} недопустимо. Измени или удали это.',
  errorWord: 'В «{subject}» нет букв для игры. Измени слово или используй alphabet="…".',
  errorHan: 'Иероглифы в «{subject}» нельзя угадать. Напиши их чтение.',
  errorPicture: 'Это картинка. Введи или вставь слова.',
  errorLocked: 'Файл с паролем. Сними его или вставь слова.',
  errorCopyWords: 'Открой файл ({subject}), скопируй и вставь слова.',
  errorTooDeep: 'В файле слишком много уровней вложенности. Возьми простой список.',
  errorNoClue: 'У этого слова нет подсказки или картинки, поэтому раунд не начать.',
  errorDamaged: 'Файл повреждён. Сохрани его снова или вставь слова.',
};
