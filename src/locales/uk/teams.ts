import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Ukrainian. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Гра в командах',
  teamRules: 'Команди ходять по черзі, по одній спробі. Кожна знайдена літера — 1 бал. За завершене слово — ще {bonus}.',
  teamCount: 'Команди',
  teamName: 'Команда {number}',
  teamRed: 'Червоні',
  teamBlue: 'Сині',
  teamGreen: 'Зелені',
  teamOrange: 'Помаранчеві',
  teamPurple: 'Фіолетові',
  teamPink: 'Рожеві',
  sameTeam: 'Дай командам різні назви.',
  teamWords: 'Слова',
  teamClock: 'Час на слово',
  noClock: 'Без таймера',
  teamTurn: 'Ваш хід',
  teamScored: { one: '{name}: {count} бал.', few: '{name}: {count} бали.', other: '{name}: {count} балів.' },
  teamSolved: 'Команда «{name}» вгадала!',
  wordSkipped: 'Слово пропущено',
  moveUndone: 'Скасовано.',
  finishGame: 'Завершити',
  fullScreen: 'На весь екран',
  seeWinner: 'Хто переміг?',
  teamWon: 'Перемагає команда «{name}»!',
  teamsTie: 'Нічия! Перемагають {names}!',
  allTie: 'Перемогли всі!',
  eraseQuestion: 'Почати нову гру? Ці бали буде стерто.',
  keepPoints: 'Залишити бали',
};
