import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Indovina la parola: tocca o scrivi una lettera alla volta, o prova la parola intera. Ogni errore costa una vita.',
  rulesGuesses: 'Qui ogni tentativo conta, giusto o no.',
  pageKeys: 'Scrivi ovunque nella pagina',
  lives: 'Vite',
  wordLength: 'Lunghezza',
  category: 'Categoria',
  difficulty: 'Difficoltà',
  easy: 'Facile',
  medium: 'Media',
  hard: 'Difficile',
  language: 'Lingua',
  any: 'Qualsiasi',
  ownList: 'Incolla le tue parole o trascina qui un file',
  useList: 'Usa queste parole',
  chooseFile: 'Scegli un file',
  resetList: 'Parole originali',
  leaveQuestion: 'Vuoi uscire? Questa partita andrà persa.',
  leave: 'Esci',
  leaveSeries: 'Vuoi uscire? Perderai i tuoi progressi.',
  timeLimit: 'Limite di tempo',
};
