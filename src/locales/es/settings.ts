import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Adivina la palabra: toca o escribe una letra cada vez, o prueba la palabra entera. Cada error cuesta una vida.',
  rulesGuesses: 'Aquí cada intento cuenta, aciertes o no.',
  pageKeys: 'Escribir en toda la página',
  lives: 'Vidas',
  wordLength: 'Longitud',
  category: 'Categoría',
  difficulty: 'Dificultad',
  easy: 'Fácil',
  medium: 'Media',
  hard: 'Difícil',
  language: 'Idioma',
  any: 'Cualquiera',
  ownList: 'Pega tus palabras o suelta un archivo aquí',
  useList: 'Usar estas palabras',
  chooseFile: 'Elegir archivo',
  resetList: 'Palabras originales',
  leaveQuestion: '¿Salir ahora? Se perderá esta ronda.',
  leave: 'Salir',
  leaveSeries: '¿Salir ahora? Perderás tu progreso.',
  timeLimit: 'Límite de tiempo',
};
