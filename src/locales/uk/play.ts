import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Грати далі',
  oldBrowser: 'Цей браузер застарий для гри. Треба оновити його або відкрити інший.',
  clickToType: 'Натисни на гру, щоб друкувати.',
  imageClue: 'Підказка-малюнок',
  reveal: 'Відкрити літеру ({count})',
  lastLetter: 'Останню літеру треба вгадати.',
  timeUp: 'Час вийшов!',
  timeLeft: 'Залишилося: {time}',
  paused: 'Пауза',
  listen: 'Послухати',
  tapToListen: 'Натиснути й послухати',
  noVoice: 'Тут немає голосу для цього слова.',
  mute: 'Без звуку',
  inARow: '{count} поспіль!',
  write: 'Напиши слово.',
  youWrote: 'Твоя відповідь:',
  missedWords: 'Не відгадано',
  errorPart: 'Частина гри не завантажилася. Треба перевірити з’єднання.',
};
