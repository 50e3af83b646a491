import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** French. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Jouer en équipes',
  teamRules:
    'Les équipes jouent à tour de rôle, un essai chacune. Chaque lettre trouvée vaut 1 point. Finir le mot en rapporte {bonus} de plus.',
  teamCount: 'Équipes',
  teamName: 'Équipe {number}',
  teamRed: 'Rouge',
  teamBlue: 'Bleue',
  teamGreen: 'Verte',
  teamOrange: 'Orange',
  teamPurple: 'Violette',
  teamPink: 'Rose',
  sameTeam: 'Donne un nom différent à chaque équipe.',
  teamWords: 'Mots',
  teamClock: 'Temps par mot',
  noClock: 'Sans chrono',
  teamTurn: 'À vous',
  teamScored: { one: '{count} point pour {name}.', other: '{count} points pour {name}.' },
  teamSolved: 'Bien joué, {name}\u00a0!',
  wordSkipped: 'Mot passé',
  moveUndone: 'Annulé.',
  finishGame: 'Terminer',
  fullScreen: 'Plein écran',
  seeWinner: 'Voir qui a gagné',
  teamWon: 'Victoire pour {name}\u00a0!',
  teamsTie: 'Égalité\u00a0! {names} gagnent\u00a0!',
  allTie: 'Tout le monde gagne\u00a0!',
  eraseQuestion: 'Commencer une nouvelle partie\u00a0? Ces points seront effacés.',
  keepPoints: 'Garder les points',
};
