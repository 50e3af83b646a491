import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Portuguese (Brazilian). Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'Abrir a sala',
  raceTeams: 'Equipes',
  raceTeam: 'Equipe {number}',
  raceTest: 'Prova: palavra por palavra, sem notas até o fim',
  raceDictated: 'Este computador diz cada palavra à turma, então você define o ritmo.',
  raceLock: 'Trancar a sala',
  raceRemove: 'Remover {name}',
  raceAdmit: 'Deixar {name} voltar',
  raceNext: 'Próxima palavra',
  raceSay: 'Dizer de novo',
  raceNoVoice: 'Nenhuma voz consegue dizer esta palavra. Cubra o projetor, abra isto e diga-a você.',
  raceEnd: 'Encerrar a corrida',
  raceAgain: 'Nova corrida',
  raceNeedsServer: 'Uma corrida precisa de um servidor. Execute este comando numa cópia do projeto e digite o endereço mostrado.',
  raceServer: 'Endereço do servidor da corrida',
  raceOffline: 'O servidor da corrida não responde.',
  raceGone: 'Esta sala foi fechada.',
  racePictureLeftOut:
    'Uma imagem cujo endereço contém a sua palavra fica de fora, porque os alunos poderiam lê-la. Use uma imagem sua no lugar dela.',
  raceNoClue: 'Uma palavra ficaria sem pista. Dê a ela uma dica ou outra imagem.',
  raceRefused: 'O servidor recusou. Ele pode estar cheio, ou a lista é grande demais.',
};
