import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Raad het woord: kies of typ een letter per keer, of raad het hele woord. Elke fout kost een leven.',
  rulesGuesses: 'Hier telt elke poging, goed of fout.',
  pageKeys: 'Overal op de pagina typen',
  lives: 'Levens',
  wordLength: 'Woordlengte',
  category: 'Categorie',
  difficulty: 'Niveau',
  easy: 'Makkelijk',
  medium: 'Gemiddeld',
  hard: 'Moeilijk',
  language: 'Taal',
  any: 'Alle',
  ownList: 'Plak je woorden of sleep een bestand hierheen',
  useList: 'Gebruik deze woorden',
  chooseFile: 'Kies een bestand',
  resetList: 'Originele woorden',
  leaveQuestion: 'Nu stoppen? Deze ronde gaat verloren.',
  leave: 'Stoppen',
  leaveSeries: 'Nu stoppen? Je voortgang gaat verloren.',
  timeLimit: 'Tijdslimiet',
};
