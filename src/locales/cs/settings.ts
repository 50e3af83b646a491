import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Uhodni slovo: vybírej nebo piš písmena po jednom, nebo zkus celé slovo. Každá chyba stojí život.',
  rulesGuesses: 'Tady se počítá každý pokus, i správný.',
  pageKeys: 'Psát kdekoli na stránce',
  lives: 'Životy',
  wordLength: 'Délka slova',
  category: 'Kategorie',
  difficulty: 'Obtížnost',
  easy: 'Lehká',
  medium: 'Střední',
  hard: 'Těžká',
  language: 'Jazyk',
  any: 'Vše',
  ownList: 'Vlož svá slova nebo sem přetáhni soubor',
  useList: 'Použít tato slova',
  chooseFile: 'Vybrat soubor',
  resetList: 'Původní slova',
  leaveQuestion: 'Chceš odejít? O toto kolo přijdeš.',
  leave: 'Odejít',
  leaveSeries: 'Chceš odejít? Dosavadní postup se ztratí.',
  timeLimit: 'Časový limit',
};
