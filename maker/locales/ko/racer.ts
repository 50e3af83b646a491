import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: '칠판에 있는 코드',
  racerJoin: '참가하기',
  racerConnecting: '연결 중…',
  racerJoined: '{name}, 참가했어요!',
  racerWait: '선생님을 기다려 주세요.',
  racerTeam: '{number}팀',
  racerListen: '선생님 말씀을 들어 보세요.',
  racerAnswered: '답을 받았어요.',
  racerOver: '경주가 끝났어요.',
  racerTally: '정답: {played}개 중 {won}개',
  racerRight: '정답',
  racerWrong: '오답',
  racerOffline: '오프라인이에요. 다시 연결하는 중…',
  racerReplaced: '지금 다른 탭이나 다른 기기에서 하고 있어요.',
  racerPlayHere: '여기서 하기',
  racerRemoved: '선생님이 경주에서 내보냈어요.',
  racerAsk: '저는 {name}: 선생님께 다시 들여보내 달라고 하기',
  racerAsking: '선생님이 들여보내 주기를 기다리는 중…',
  racerNoRoom: '이 코드의 경주가 없어요. 확인하고 다시 해 보세요.',
  racerLocked: '이 경주는 새 참가자를 받지 않아요.',
  racerNameTaken: '이미 쓰는 이름이에요. 다른 사람이라면 성을 붙여 주세요.',
  racerBadToken: '계속하려면 이름을 다시 입력하세요.',
  racerRefused: '들어가지 못했어요. 선생님께 물어보세요.',
  racerFull: '경주가 가득 찼어요. 선생님께 알려 주세요.',
  racerTooFast: '너무 많이 시도했어요. 잠시 뒤에 다시 해 보세요.',
  racerInvalid: '되지 않았어요. 입력한 내용을 확인하세요.',
  racerUnreachable: '경주에 연결할 수 없어요. 연결을 확인하세요.',
};
