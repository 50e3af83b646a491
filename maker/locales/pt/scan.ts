import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'Escanear entregas',
  scanStop: 'Parar de escanear',
  scanHelp: 'Mostre à câmera o código QR de cada aluno. Nenhuma imagem é guardada nem enviada.',
  scanAdded: 'Entrega adicionada: {name}',
  scanRepeated: 'Já estava aqui: {name}',
  scanElsewhere: 'Guardada, mas é de outra tarefa: {name}',
  scanNotKept: 'Não foi salva: {name}. Afaste o código e mostre-o de novo.',
  scanNotHandIn: 'Este código QR não é uma entrega.',
  scanNoCamera: 'Nenhuma câmera foi encontrada. Conecte uma ou cole as entregas.',
  scanDenied: 'A câmera está bloqueada. Permita o uso nas configurações do navegador para este site e tente de novo.',
  scanInsecure: 'A câmera só funciona em um endereço https. Cole as entregas.',
  scanCameraFailed: 'A câmera não responde. Feche outros aplicativos que a usam e tente de novo.',
  scanNotLoaded: 'Não foi possível carregar o leitor. Verifique a conexão e recarregue a página.',
};
