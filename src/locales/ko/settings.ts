import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: '숨은 단어를 찾아요. 글자를 하나씩 누르거나 단어 전체를 입력해요. 틀릴 때마다 목숨이 하나 줄어요.',
  rulesGuesses: '여기서는 맞든 틀리든 기회가 줄어요.',
  pageKeys: '페이지 어디서나 입력',
  lives: '목숨',
  wordLength: '단어 길이',
  category: '주제',
  difficulty: '난이도',
  easy: '쉬움',
  medium: '보통',
  hard: '어려움',
  language: '언어',
  any: '전체',
  ownList: '단어를 붙여 넣거나 파일을 여기에 놓으세요',
  useList: '이 단어로 하기',
  chooseFile: '파일 선택',
  resetList: '원래 단어',
  leaveQuestion: '지금 나갈까요? 이번 판은 사라져요.',
  leave: '나가기',
  leaveSeries: '지금 나갈까요? 진행 내용이 사라져요.',
  timeLimit: '제한 시간',
};
