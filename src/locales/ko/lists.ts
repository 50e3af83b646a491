import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: '단어 {count}개',
  listWord: '단어',
  listImage: '그림',
  listAudio: '소리',
  listUnused: '사용 안 함',
  listSwap: '단어와 힌트 맞바꾸기',
  listCancel: '취소',
  listGarbled: '못 읽은 글자가 있어요. 어느 것이 맞나요?',
  listSkip: '그 단어들 건너뛰기',
  listLine: '{number}번째 줄',
  listSkipped: '뺐어요: {subject}',
  listCheck: '확인하세요: {subject}',
  listNotKept: '목록이 너무 길어 저장할 수 없어요. 이번에만 쓸 수 있어요.',
};
