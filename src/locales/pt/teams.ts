import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'Jogar em equipes',
  teamRules:
    'As equipes se revezam, com uma tentativa cada. Cada letra encontrada vale 1 ponto. Completar a palavra vale mais {bonus}.',
  teamCount: 'Equipes',
  teamName: 'Equipe {number}',
  teamRed: 'Vermelha',
  teamBlue: 'Azul',
  teamGreen: 'Verde',
  teamOrange: 'Laranja',
  teamPurple: 'Roxa',
  teamPink: 'Rosa',
  sameTeam: 'Dê um nome diferente a cada equipe.',
  teamWords: 'Palavras',
  teamClock: 'Tempo por palavra',
  noClock: 'Sem relógio',
  teamTurn: 'Sua vez',
  teamScored: { one: '{count} ponto para {name}.', other: '{count} pontos para {name}.' },
  teamSolved: 'Muito bem, {name}!',
  wordSkipped: 'Palavra pulada',
  moveUndone: 'Desfeito.',
  finishGame: 'Encerrar',
  fullScreen: 'Tela cheia',
  seeWinner: 'Ver quem ganhou',
  teamWon: 'Vitória para {name}!',
  teamsTie: 'Empate! {names} ganharam!',
  allTie: 'Todos ganharam!',
  eraseQuestion: 'Começar um novo jogo? Estes pontos serão apagados.',
  keepPoints: 'Manter os pontos',
};
