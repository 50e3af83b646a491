import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'Seguir jugando',
  oldBrowser: 'Este navegador es demasiado antiguo para el juego. Actualízalo o usa otro.',
  clickToType: 'Haz clic en el juego para escribir.',
  imageClue: 'Pista con imagen',
  reveal: 'Dar una letra ({count})',
  lastLetter: 'La última letra te toca a ti.',
  timeUp: '¡Se acabó el tiempo!',
  timeLeft: 'Tiempo restante: {time}',
  paused: 'En pausa',
  listen: 'Escuchar',
  tapToListen: 'Toca para escuchar',
  noVoice: 'Aquí no hay voz para esta palabra.',
  mute: 'Silenciar',
  inARow: '¡{count} seguidas!',
  write: 'Escribe la palabra.',
  youWrote: 'Escribiste:',
  missedWords: 'Palabras falladas',
  errorPart: 'No se pudo cargar una parte del juego. Comprueba la conexión.',
};
