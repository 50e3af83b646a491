import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Continuar jogando',
  oldBrowser: 'Este navegador é antigo demais para o jogo. Atualize-o ou use outro.',
  clickToType: 'Clique no jogo para digitar.',
  imageClue: 'Dica em imagem',
  reveal: 'Dar uma letra ({count})',
  lastLetter: 'A última letra é com você.',
  timeUp: 'O tempo acabou!',
  timeLeft: 'Tempo restante: {time}',
  paused: 'Em pausa',
  listen: 'Ouvir',
  tapToListen: 'Toque para ouvir',
  noVoice: 'Aqui não há voz para esta palavra.',
  mute: 'Silenciar',
  inARow: '{count} seguidas!',
  write: 'Escreva a palavra.',
  youWrote: 'Você escreveu:',
  missedWords: 'Palavras que errou',
  errorPart: 'Não foi possível carregar parte do jogo. Verifique a conexão.',
};
