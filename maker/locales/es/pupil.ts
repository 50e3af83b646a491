import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Spanish. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Ahorcado',
  pupilLanguage: 'Idioma',
  pupilMakeOwn: 'Crea tu propio juego',
  pupilName: 'Tu nombre',
  pupilNameWhy: 'Tu profe lo verá con tu resultado.',
  pupilNameAgain: 'Si ya has jugado aquí, usa el mismo nombre para seguir.',
  pupilNameNeeded: 'Escribe tu nombre para empezar.',
  pupilNameKnown: '{name} ya ha jugado aquí. ¿Eres tú?',
  pupilNameMine: 'Sí, soy yo',
  pupilNameShared: 'No, me llamo igual',
  pupilNameInitial: 'Añade la primera letra de tu apellido.',
  pupilStart: 'Empezar',
  pupilPlayingAs: 'Juegas como {name}',
  pupilContinueAs: 'Seguir como {name}',
  pupilSomeoneElse: 'Empezar como otra persona',
  pupilSomeoneElseAsk: '¿Empezar desde la primera palabra como otra persona?',
  pupilPlaceLost: 'Se perderá la partida en curso.',
  pupilCancel: 'Cancelar',
  pupilReading: 'Lectura más fácil',
  pupilLarger: 'Texto más grande',
  pupilSpaced: 'Más espacio',
  pupilEarlyFont: 'Letra para primeros lectores',
  pupilClose: 'Cerrar',
  pupilWriteIt: 'Tápala y escríbela',
  pupilFirstTries: 'Bien a la primera: {won} de {played}',
  pupilReview: 'Palabras para repasar: {count}',
  pupilBack: 'Volver al juego',
};
