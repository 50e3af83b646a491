import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'Adivinhe a palavra: escolha ou digite uma letra de cada vez, ou tente a palavra inteira. Cada erro custa uma vida.',
  rulesGuesses: 'Aqui cada tentativa conta, certa ou errada.',
  pageKeys: 'Digitar em toda a página',
  lives: 'Vidas',
  wordLength: 'Tamanho da palavra',
  category: 'Categoria',
  difficulty: 'Dificuldade',
  easy: 'Fácil',
  medium: 'Média',
  hard: 'Difícil',
  language: 'Idioma',
  any: 'Qualquer',
  ownList: 'Cole suas palavras ou solte um arquivo aqui',
  useList: 'Usar estas palavras',
  chooseFile: 'Escolher arquivo',
  resetList: 'Palavras originais',
  leaveQuestion: 'Sair agora? Esta rodada será perdida.',
  leave: 'Sair',
  leaveSeries: 'Sair agora? O seu progresso será perdido.',
  timeLimit: 'Limite de tempo',
};
