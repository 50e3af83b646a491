import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Polish. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Gra w drużynach',
  teamRules:
    'Drużyny zgadują na zmianę, po jednej próbie. Każda odkryta litera to 1 punkt. Premia za dokończenie słowa: {bonus}.',
  teamCount: 'Drużyny',
  teamName: 'Drużyna {number}',
  teamRed: 'Czerwoni',
  teamBlue: 'Niebiescy',
  teamGreen: 'Zieloni',
  teamOrange: 'Pomarańczowi',
  teamPurple: 'Fioletowi',
  teamPink: 'Różowi',
  sameTeam: 'Nadaj drużynom różne nazwy.',
  teamWords: 'Słowa',
  teamClock: 'Czas na słowo',
  noClock: 'Bez zegara',
  teamTurn: 'Wasz ruch',
  teamScored: { one: '{name}: {count} punkt.', few: '{name}: {count} punkty.', other: '{name}: {count} punktów.' },
  teamSolved: 'Drużyna „{name}” odgadła!',
  wordSkipped: 'Słowo pominięte',
  moveUndone: 'Cofnięto.',
  finishGame: 'Zakończ',
  fullScreen: 'Pełny ekran',
  seeWinner: 'Kto wygrał?',
  teamWon: 'Wygrywa drużyna „{name}”!',
  teamsTie: 'Remis! Wygrywają {names}!',
  allTie: 'Wszyscy wygrywają!',
  eraseQuestion: 'Zacząć nową grę? Te punkty zostaną usunięte.',
  keepPoints: 'Zachowaj punkty',
};
