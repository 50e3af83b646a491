import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Jugar por equipos',
  teamRules:
    'Los equipos se turnan, con un intento cada uno. Cada letra encontrada vale 1 punto. Completar la palabra da {bonus} más.',
  teamCount: 'Equipos',
  teamName: 'Equipo {number}',
  teamRed: 'Rojo',
  teamBlue: 'Azul',
  teamGreen: 'Verde',
  teamOrange: 'Naranja',
  teamPurple: 'Morado',
  teamPink: 'Rosa',
  sameTeam: 'Pon un nombre distinto a cada equipo.',
  teamWords: 'Palabras',
  teamClock: 'Tiempo por palabra',
  noClock: 'Sin reloj',
  teamTurn: 'Te toca',
  teamScored: { one: '{count} punto para {name}.', other: '{count} puntos para {name}.' },
  teamSolved: '¡Acierto de {name}!',
  wordSkipped: 'Palabra saltada',
  moveUndone: 'Deshecho.',
  finishGame: 'Terminar',
  fullScreen: 'Pantalla completa',
  seeWinner: 'Ver quién ganó',
  teamWon: '¡Victoria para {name}!',
  teamsTie: '¡Empate! ¡Ganan {names}!',
  allTie: '¡Ganan todos!',
  eraseQuestion: '¿Empezar otra partida? Estos puntos se borrarán.',
  keepPoints: 'Conservar los puntos',
};
