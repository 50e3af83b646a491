import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'Код на доске',
  racerJoin: 'Войти',
  racerConnecting: 'Подключение…',
  racerJoined: 'Ты в игре, {name}!',
  racerWait: 'Подожди учителя.',
  racerTeam: 'Команда {number}',
  racerListen: 'Слушай учителя.',
  racerAnswered: 'Твой ответ принят.',
  racerOver: 'Гонка окончена.',
  racerTally: 'Верно: {won} из {played}',
  racerRight: 'Верно',
  racerWrong: 'Неверно',
  racerOffline: 'Нет связи. Подключаемся снова…',
  racerReplaced: 'Теперь ты играешь в другой вкладке или на другом устройстве.',
  racerPlayHere: 'Играть здесь',
  racerRemoved: 'Учитель убрал тебя из гонки.',
  racerAsk: 'Я {name}: попросить учителя впустить меня снова',
  racerAsking: 'Подожди, пока учитель тебя впустит…',
  racerNoRoom: 'Гонки с таким кодом нет. Проверь его и попробуй ещё раз.',
  racerLocked: 'Эта гонка не принимает новых игроков.',
  racerNameTaken: 'Это имя занято. Если это не ты, добавь букву фамилии.',
  racerBadToken: 'Введи имя ещё раз, чтобы продолжить.',
  racerRefused: 'Тебя не впустили. Спроси учителя.',
  racerFull: 'В гонке нет мест. Скажи учителю.',
  racerTooFast: 'Слишком много попыток. Подожди немного и попробуй ещё раз.',
  racerInvalid: 'Не получилось. Проверь, что введено.',
  racerUnreachable: 'Не удаётся подключиться к гонке. Проверь связь.',
};
