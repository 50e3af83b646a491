import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Dutch. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'In teams spelen',
  teamRules: 'Teams raden om de beurt één keer. Elke gevonden letter is 1 punt. Het woord afmaken levert {bonus} extra op.',
  teamCount: 'Teams',
  teamName: 'Team {number}',
  teamRed: 'Rood',
  teamBlue: 'Blauw',
  teamGreen: 'Groen',
  teamOrange: 'Oranje',
  teamPurple: 'Paars',
  teamPink: 'Roze',
  sameTeam: 'Geef elk team een andere naam.',
  teamWords: 'Woorden',
  teamClock: 'Tijd per woord',
  noClock: 'Geen klok',
  teamTurn: 'Aan de beurt',
  teamScored: { one: '{count} punt voor {name}.', other: '{count} punten voor {name}.' },
  teamSolved: 'Geraden door {name}!',
  wordSkipped: 'Woord overgeslagen',
  moveUndone: 'Ongedaan gemaakt.',
  finishGame: 'Stoppen',
  fullScreen: 'Volledig scherm',
  seeWinner: 'Wie heeft gewonnen?',
  teamWon: 'De winst is voor {name}!',
  teamsTie: 'Gelijkspel! {names} winnen!',
  allTie: 'Iedereen wint!',
  eraseQuestion: 'Een nieuw spel beginnen? Deze punten worden gewist.',
  keepPoints: 'Punten bewaren',
};
