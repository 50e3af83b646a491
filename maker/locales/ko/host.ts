import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: '방 열기',
  raceTeams: '팀',
  raceTeam: '{number}팀',
  raceTest: '시험: 한 단어씩, 채점은 끝난 뒤에',
  raceDictated: '이 컴퓨터가 단어를 읽어 주므로 선생님이 속도를 정합니다.',
  raceLock: '방 잠그기',
  raceRemove: '{name} 내보내기',
  raceAdmit: '{name} 다시 들여보내기',
  raceNext: '다음 단어',
  raceSay: '다시 읽기',
  raceNoVoice: '이 단어를 읽을 음성이 없습니다. 프로젝터를 가리고 여기를 열어 직접 읽어 주세요.',
  raceEnd: '경주 끝내기',
  raceAgain: '새 경주',
  raceNeedsServer: '경주에는 서버가 필요합니다. 프로젝트 사본에서 이 명령을 실행하고 표시된 주소를 입력하세요.',
  raceServer: '경주 서버 주소',
  raceOffline: '경주 서버가 응답하지 않습니다.',
  raceGone: '이 방은 닫혔습니다.',
  racePictureLeftOut: '주소에 정답이 들어 있는 그림은 학생이 읽을 수 있어서 빠집니다. 대신 내 이미지를 사용하세요.',
  raceNoClue: '단서가 없어지는 단어가 있습니다. 힌트나 다른 그림을 넣어 주세요.',
  raceRefused: '서버가 거부했습니다. 서버가 가득 찼거나 목록이 너무 클 수 있습니다.',
};
