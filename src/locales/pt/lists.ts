import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Portuguese. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'Palavras: {count}',
  listWord: 'Palavra',
  listImage: 'Imagem',
  listAudio: 'Som',
  listUnused: 'Não usada',
  listSwap: 'Trocar palavra e dica',
  listCancel: 'Cancelar',
  listGarbled: 'Algumas letras estão ilegíveis. Qual está certo?',
  listSkip: 'Ignorar essas palavras',
  listLine: 'linha {number}',
  listSkipped: 'Ignorado: {subject}',
  listCheck: 'Verifique: {subject}',
  listNotKept: 'A lista é longa demais para salvar. Vale só nesta visita.',
};
