import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Russian. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Игра в командах',
  teamRules: 'Команды ходят по очереди, по одной попытке. Каждая найденная буква — 1 очко. За завершённое слово — ещё {bonus}.',
  teamCount: 'Команды',
  teamName: 'Команда {number}',
  teamRed: 'Красные',
  teamBlue: 'Синие',
  teamGreen: 'Зелёные',
  teamOrange: 'Оранжевые',
  teamPurple: 'Фиолетовые',
  teamPink: 'Розовые',
  sameTeam: 'Дай командам разные названия.',
  teamWords: 'Слова',
  teamClock: 'Время на слово',
  noClock: 'Без таймера',
  teamTurn: 'Ваш ход',
  teamScored: { one: '{name}: {count} очко.', few: '{name}: {count} очка.', other: '{name}: {count} очков.' },
  teamSolved: 'Команда «{name}» угадала!',
  wordSkipped: 'Слово пропущено',
  moveUndone: 'Отменено.',
  finishGame: 'Завершить',
  fullScreen: 'Во весь экран',
  seeWinner: 'Кто победил?',
  teamWon: 'Побеждает команда «{name}»!',
  teamsTie: 'Ничья! Побеждают {names}!',
  allTie: 'Победили все!',
  eraseQuestion: 'Начать новую игру? Эти очки будут стёрты.',
  keepPoints: 'Оставить очки',
};
