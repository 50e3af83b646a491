import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Portuguese. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'O código no quadro',
  racerJoin: 'Entrar',
  racerConnecting: 'Conectando…',
  racerJoined: 'Você entrou, {name}!',
  racerWait: 'Espere o professor.',
  racerTeam: 'Equipe {number}',
  racerListen: 'Ouça o professor.',
  racerAnswered: 'Sua resposta chegou.',
  racerOver: 'A corrida terminou.',
  racerTally: 'Acertos: {won} de {played}',
  racerRight: 'Certo',
  racerWrong: 'Errado',
  racerOffline: 'Você está sem conexão. Reconectando…',
  racerReplaced: 'Agora você está jogando em outra aba ou em outro aparelho.',
  racerPlayHere: 'Jogar aqui',
  racerRemoved: 'O professor tirou você da corrida.',
  racerAsk: 'Sou {name}: pedir ao professor para voltar',
  racerAsking: 'Esperando o professor deixar você entrar…',
  racerNoRoom: 'Nenhuma corrida tem este código. Confira e tente de novo.',
  racerLocked: 'Esta corrida não aceita novos jogadores.',
  racerNameTaken: 'Esse nome já está em uso. Se não for você, acrescente uma letra do sobrenome.',
  racerBadToken: 'Digite seu nome de novo para continuar.',
  racerRefused: 'Sua entrada não foi aceita. Fale com o professor.',
  racerFull: 'A corrida está cheia. Avise o professor.',
  racerTooFast: 'Tentativas demais. Espere um pouco e tente de novo.',
  racerInvalid: 'Não deu certo. Confira o que você digitou.',
  racerUnreachable: 'Não foi possível acessar a corrida. Confira sua conexão.',
};
