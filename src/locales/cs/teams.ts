import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Czech. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Hra v týmech',
  teamRules: 'Týmy se střídají po jednom pokusu. Každé nalezené písmeno je za 1 bod. Bonus za dokončení slova: {bonus}.',
  teamCount: 'Týmy',
  teamName: 'Tým {number}',
  teamRed: 'Červení',
  teamBlue: 'Modří',
  teamGreen: 'Zelení',
  teamOrange: 'Oranžoví',
  teamPurple: 'Fialoví',
  teamPink: 'Růžoví',
  sameTeam: 'Dej každému týmu jiný název.',
  teamWords: 'Slova',
  teamClock: 'Čas na slovo',
  noClock: 'Bez limitu',
  teamTurn: 'Na tahu',
  teamScored: { one: '{name}: {count} bod.', few: '{name}: {count} body.', other: '{name}: {count} bodů.' },
  teamSolved: 'Tým {name} to uhodl!',
  wordSkipped: 'Slovo přeskočeno',
  moveUndone: 'Vráceno zpět.',
  finishGame: 'Ukončit',
  fullScreen: 'Celá obrazovka',
  seeWinner: 'Kdo vyhrál?',
  teamWon: 'Vyhrává tým {name}!',
  teamsTie: 'Remíza! Vyhrávají {names}!',
  allTie: 'Vyhrávají všichni!',
  eraseQuestion: 'Začít novou hru? Tyto body se smažou.',
  keepPoints: 'Ponechat body',
};
