import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** German. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'In Teams spielen',
  teamRules:
    'Die Teams raten abwechselnd je einmal. Jeder gefundene Buchstabe bringt 1 Punkt. Wer das Wort löst, bekommt {bonus} dazu.',
  teamCount: 'Teams',
  teamName: 'Team {number}',
  teamRed: 'Rot',
  teamBlue: 'Blau',
  teamGreen: 'Grün',
  teamOrange: 'Orange',
  teamPurple: 'Lila',
  teamPink: 'Rosa',
  sameTeam: 'Gib jedem Team einen anderen Namen.',
  teamWords: 'Wörter',
  teamClock: 'Zeit pro Wort',
  noClock: 'Ohne Uhr',
  teamTurn: 'Am Zug',
  teamScored: { one: '{count} Punkt für {name}.', other: '{count} Punkte für {name}.' },
  teamSolved: 'Gelöst von {name}!',
  wordSkipped: 'Wort übersprungen',
  moveUndone: 'Zurückgenommen.',
  finishGame: 'Beenden',
  fullScreen: 'Vollbild',
  seeWinner: 'Wer hat gewonnen?',
  teamWon: 'Der Sieg geht an {name}!',
  teamsTie: 'Gleichstand! {names} gewinnen!',
  allTie: 'Alle gewinnen!',
  eraseQuestion: 'Ein neues Spiel beginnen? Diese Punkte werden gelöscht.',
  keepPoints: 'Punkte behalten',
};
