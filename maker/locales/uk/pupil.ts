import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Шибениця',
  pupilLanguage: 'Мова',
  pupilMakeOwn: 'Створи свою гру',
  pupilName: 'Твоє ім’я',
  pupilNameWhy: 'Учитель побачить його поруч із результатом.',
  pupilNameAgain: 'Якщо гру тут уже розпочато, введи те саме ім’я, щоб продовжити.',
  pupilNameNeeded: 'Введи ім’я, щоб почати.',
  pupilNameKnown: 'Під іменем {name} тут уже грали. Це ти?',
  pupilNameMine: 'Так, це я',
  pupilNameShared: 'Ні, мене звати так само',
  pupilNameInitial: 'Додай першу літеру свого прізвища.',
  pupilStart: 'Почати',
  pupilPlayingAs: 'Грає {name}',
  pupilContinueAs: 'Продовжити як {name}',
  pupilSomeoneElse: 'Почати під іншим ім’ям',
  pupilSomeoneElseAsk: 'Почати з першого слова під іншим ім’ям?',
  pupilPlaceLost: 'Розпочату гру буде втрачено.',
  pupilCancel: 'Скасувати',
  pupilReading: 'Зручне читання',
  pupilLarger: 'Більший текст',
  pupilSpaced: 'Ширші інтервали',
  pupilEarlyFont: 'Шрифт для читачів-початківців',
  pupilClose: 'Закрити',
  pupilWriteIt: 'Сховати й написати',
  pupilFirstTries: 'Правильно з першого разу: {won} із {played}',
  pupilReview: 'Слова для повторення: {count}',
  pupilBack: 'Назад до гри',
};
