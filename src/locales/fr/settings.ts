import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Trouve le mot\u00a0: touche ou tape une lettre à la fois, ou essaie le mot entier. Chaque erreur coûte une vie.',
  rulesGuesses: 'Ici, chaque essai compte, bon ou pas.',
  pageKeys: 'Taper partout dans la page',
  lives: 'Vies',
  wordLength: 'Longueur',
  category: 'Catégorie',
  difficulty: 'Niveau',
  easy: 'Facile',
  medium: 'Moyen',
  hard: 'Difficile',
  language: 'Langue',
  any: 'Peu importe',
  ownList: 'Colle tes mots ou dépose un fichier ici',
  useList: 'Utiliser ces mots',
  chooseFile: 'Choisir un fichier',
  resetList: 'Mots d’origine',
  leaveQuestion: 'Quitter maintenant\u00a0? Cette manche sera perdue.',
  leave: 'Quitter',
  leaveSeries: 'Quitter maintenant\u00a0? Ta progression sera perdue.',
  timeLimit: 'Temps limité',
};
