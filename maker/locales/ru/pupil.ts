import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Виселица',
  pupilLanguage: 'Язык',
  pupilMakeOwn: 'Создай свою игру',
  pupilName: 'Твоё имя',
  pupilNameWhy: 'Учитель увидит его рядом с результатом.',
  pupilNameAgain: 'Если игра здесь уже начата, введи то же имя, чтобы продолжить.',
  pupilNameNeeded: 'Введи имя, чтобы начать.',
  pupilNameKnown: 'Под именем {name} здесь уже играли. Это ты?',
  pupilNameMine: 'Да, это я',
  pupilNameShared: 'Нет, меня зовут так же',
  pupilNameInitial: 'Добавь первую букву своей фамилии.',
  pupilStart: 'Начать',
  pupilPlayingAs: 'Играет {name}',
  pupilContinueAs: 'Продолжить как {name}',
  pupilSomeoneElse: 'Начать под другим именем',
  pupilSomeoneElseAsk: 'Начать с первого слова под другим именем?',
  pupilPlaceLost: 'Начатая игра будет потеряна.',
  pupilCancel: 'Отмена',
  pupilReading: 'Удобное чтение',
  pupilLarger: 'Крупный текст',
  pupilSpaced: 'Шире интервалы',
  pupilEarlyFont: 'Шрифт для начинающих читать',
  pupilClose: 'Закрыть',
  pupilWriteIt: 'Скрыть и написать',
  pupilFirstTries: 'Верно с первого раза: {won} из {played}',
  pupilReview: 'Слова для повторения: {count}',
  pupilBack: 'Назад к игре',
};
