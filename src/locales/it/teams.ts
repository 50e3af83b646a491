import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Italian. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Gioca a squadre',
  teamRules:
    'Le squadre giocano a turno, un tentativo ciascuna. Ogni lettera trovata vale 1 punto. Completare la parola ne vale altri {bonus}.',
  teamCount: 'Squadre',
  teamName: 'Squadra {number}',
  teamRed: 'Rossa',
  teamBlue: 'Blu',
  teamGreen: 'Verde',
  teamOrange: 'Arancione',
  teamPurple: 'Viola',
  teamPink: 'Rosa',
  sameTeam: 'Dai un nome diverso a ogni squadra.',
  teamWords: 'Parole',
  teamClock: 'Tempo per parola',
  noClock: 'Senza tempo',
  teamTurn: 'Tocca a voi',
  teamScored: { one: '{count} punto per {name}.', other: '{count} punti per {name}.' },
  teamSolved: 'Ottimo lavoro, {name}!',
  wordSkipped: 'Parola saltata',
  moveUndone: 'Annullato.',
  finishGame: 'Termina',
  fullScreen: 'Schermo intero',
  seeWinner: 'Scopri chi ha vinto',
  teamWon: 'Vittoria per {name}!',
  teamsTie: 'Pareggio! Vincono {names}!',
  allTie: 'Vincono tutti!',
  eraseQuestion: 'Iniziare una nuova partita? Questi punti saranno cancellati.',
  keepPoints: 'Tieni i punti',
};
