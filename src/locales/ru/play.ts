import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'Выйти сейчас? Этот раунд пропадёт.',
  leave: 'Выйти',
  stay: 'Играть дальше',
  leaveSeries: 'Выйти сейчас? Всё пройденное пропадёт.',
  oldBrowser: 'Этот браузер слишком старый для игры. Нужно обновить его или открыть другой.',
  imageClue: 'Подсказка-картинка',
  reveal: 'Открыть букву ({count})',
  lastLetter: 'Последнюю букву нужно угадать.',
  timeUp: 'Время вышло!',
  timeLeft: 'Осталось: {time}',
  timeLimit: 'Игра на время',
  paused: 'Пауза',
  listen: 'Послушать',
  tapToListen: 'Нажать и послушать',
  noVoice: 'Здесь нет голоса для этого слова.',
  mute: 'Без звука',
  inARow: '{count} подряд!',
  errorPart: 'Часть игры не загрузилась. Нужно проверить подключение.',
  errorHan: 'Иероглифы (кандзи) в «{subject}» нельзя угадывать. Укажите чтение как слово, а иероглифы как подсказку.',
};
