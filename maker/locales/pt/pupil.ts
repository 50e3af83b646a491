import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'Jogo da forca',
  pupilLanguage: 'Idioma',
  pupilMakeOwn: 'Crie seu próprio jogo',
  pupilName: 'Seu primeiro nome',
  pupilNameWhy: 'Seu professor vai vê-lo com o seu resultado.',
  pupilNameAgain: 'Se você já jogou aqui, use o mesmo nome para continuar.',
  pupilNameNeeded: 'Digite seu nome para começar.',
  pupilNameKnown: '{name} já jogou aqui. É você?',
  pupilNameMine: 'Sim, sou eu',
  pupilNameShared: 'Não, tenho o mesmo nome',
  pupilNameInitial: 'Acrescente a primeira letra do seu sobrenome.',
  pupilStart: 'Começar',
  pupilPlayingAs: 'Jogando como {name}',
  pupilContinueAs: 'Continuar como {name}',
  pupilSomeoneElse: 'Começar como outra pessoa',
  pupilSomeoneElseAsk: 'Começar da primeira palavra, como outra pessoa?',
  pupilPlaceLost: 'O jogo em andamento será perdido.',
  pupilCancel: 'Cancelar',
  pupilReading: 'Leitura mais fácil',
  pupilLarger: 'Texto maior',
  pupilSpaced: 'Mais espaço',
  pupilEarlyFont: 'Letra para primeiros leitores',
  pupilClose: 'Fechar',
  pupilWriteIt: 'Esconder e escrever',
  pupilFirstTries: 'Certas na primeira vez: {won} de {played}',
  pupilReview: 'Palavras para rever: {count}',
  pupilBack: 'Voltar ao jogo',
};
