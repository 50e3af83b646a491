import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Играть дальше',
  oldBrowser: 'Этот браузер слишком старый для игры. Нужно обновить его или открыть другой.',
  clickToType: 'Нажми на игру, чтобы печатать.',
  imageClue: 'Подсказка-картинка',
  reveal: 'Открыть букву ({count})',
  lastLetter: 'Последнюю букву нужно угадать.',
  timeUp: 'Время вышло!',
  timeLeft: 'Осталось: {time}',
  paused: 'Пауза',
  listen: 'Послушать',
  tapToListen: 'Нажать и послушать',
  noVoice: 'Здесь нет голоса для этого слова.',
  mute: 'Без звука',
  inARow: '{count} подряд!',
  write: 'Напиши слово.',
  youWrote: 'Твой ответ:',
  missedWords: 'Не отгадано',
  errorPart: 'Часть игры не загрузилась. Нужно проверить подключение.',
};
