import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Portuguese. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'Jogo da forca',
  navPlay: 'Jogar',
  navMake: 'Criar',
  navArcade: 'Arcade',
  navExamples: 'Exemplos',
  tabFree: 'Jogo livre',
  tabDaily: 'Palavra do dia',
  scenePicker: 'Desenho',
  sceneGallows: 'Forca',
  sceneFlower: 'Flor',
  sceneSnowman: 'Boneco de neve',
  sceneBalloons: 'Balões',
  sceneRocket: 'Foguete',
  sceneNone: 'Sem desenho',
  pitchMake: 'Crie o seu jogo',
  pitchMakeText: 'Cole as suas palavras e receba um link, um código QR, um arquivo ou um pacote Moodle. Sem conta.',
  pitchEmbed: 'As suas palavras, na sua página',
  pitchEmbedText: 'Duas linhas põem este jogo em qualquer página.',
  pitchDownload: 'Baixar',
  siteFooter:
    'Livre e de código aberto (MIT). O que você digita fica no seu navegador, a menos que use uma planilha do Google ou uma corrida.',
};
