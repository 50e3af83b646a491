import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Відкрити кімнату',
  raceTeams: 'Команди',
  raceTeam: 'Команда {number}',
  raceTest: 'Тест: слово за словом, оцінки лише наприкінці',
  raceDictated: 'Цей комп’ютер промовляє кожне слово класу, тож темп задаєте ви.',
  raceLock: 'Замкнути кімнату',
  raceRemove: 'Вилучити: {name}',
  raceAdmit: 'Впустити знову: {name}',
  raceNext: 'Наступне слово',
  raceSay: 'Повторити',
  raceNoVoice: 'Немає голосу для цього слова. Затуліть проєктор, відкрийте це й промовте слово самі.',
  raceEnd: 'Завершити перегони',
  raceAgain: 'Нові перегони',
  raceNeedsServer: 'Для перегонів потрібен сервер. Виконайте цю команду в копії проєкту та введіть показану адресу.',
  raceServer: 'Адреса сервера перегонів',
  raceOffline: 'Сервер перегонів не відповідає.',
  raceGone: 'Цю кімнату закрито.',
  racePictureLeftOut:
    'Картинка, в адресі якої є її слово, не показується: учні могли б його прочитати. Замініть її власним зображенням.',
  raceNoClue: 'Одне слово лишилося б без підказки. Додайте до нього підказку або іншу картинку.',
  raceRefused: 'Сервер відмовив. Можливо, він заповнений або список завеликий.',
};
