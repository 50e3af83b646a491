import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const play: Translation<typeof english> = {
  stay: '계속하기',
  oldBrowser: '브라우저가 너무 오래됐어요. 업데이트하거나 다른 것을 쓰세요.',
  clickToType: '입력하려면 게임을 클릭하세요.',
  imageClue: '그림 힌트',
  reveal: '글자 보기 ({count})',
  lastLetter: '마지막 글자는 직접 찾아요.',
  timeUp: '시간 끝!',
  timeLeft: '남은 시간: {time}',
  paused: '일시 정지',
  listen: '듣기',
  tapToListen: '눌러서 듣기',
  noVoice: '이 단어를 읽어 줄 음성이 없어요.',
  mute: '소리 끄기',
  inARow: '{count}번 연속!',
  write: '단어를 쓰세요.',
  youWrote: '내가 쓴 답:',
  missedWords: '틀린 단어',
  errorPart: '게임 일부를 못 불러왔어요. 연결을 확인하세요.',
};
