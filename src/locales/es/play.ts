import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: '¿Salir ahora? Se perderá esta ronda.',
  leave: 'Salir',
  stay: 'Seguir jugando',
  leaveSeries: '¿Salir ahora? Perderás tu progreso.',
  oldBrowser: 'Este navegador es demasiado antiguo para el juego. Actualízalo o usa otro.',
  imageClue: 'Pista con imagen',
  reveal: 'Dar una letra ({count})',
  lastLetter: 'La última letra te toca a ti.',
  timeUp: '¡Se acabó el tiempo!',
  timeLeft: 'Tiempo restante: {time}',
  timeLimit: 'Límite de tiempo',
  paused: 'En pausa',
  listen: 'Escuchar',
  tapToListen: 'Toca para escuchar',
  noVoice: 'Aquí no hay voz para esta palabra.',
  mute: 'Silenciar',
  inARow: '¡{count} seguidas!',
  errorPart: 'No se pudo cargar una parte del juego. Comprueba la conexión.',
  errorHan:
    'Los caracteres chinos (kanji) de «{subject}» no se pueden adivinar. Usa su lectura como palabra y los caracteres como pista.',
};
