import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Swedish. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Spela i lag',
  teamRules: 'Lagen turas om, en gissning var. Varje hittad bokstav ger 1 poäng. Att lösa ordet ger {bonus} till.',
  teamCount: 'Lag',
  teamName: 'Lag {number}',
  teamRed: 'Röd',
  teamBlue: 'Blå',
  teamGreen: 'Grön',
  teamOrange: 'Orange',
  teamPurple: 'Lila',
  teamPink: 'Rosa',
  sameTeam: 'Ge lagen olika namn.',
  teamWords: 'Ord',
  teamClock: 'Tid per ord',
  noClock: 'Ingen klocka',
  teamTurn: 'Er tur',
  teamScored: '{count} poäng till {name}.',
  teamSolved: '{name} klarade det!',
  wordSkipped: 'Ordet hoppades över',
  moveUndone: 'Ångrat.',
  finishGame: 'Avsluta',
  fullScreen: 'Helskärm',
  seeWinner: 'Se vem som vann',
  teamWon: '{name} vinner!',
  teamsTie: 'Oavgjort! {names} vinner!',
  allTie: 'Alla vinner!',
  eraseQuestion: 'Börja ett nytt spel? De här poängen raderas.',
  keepPoints: 'Behåll poängen',
};
