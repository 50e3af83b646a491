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
  listSplit: '둘로 나눴어요: {subject}',
  listHeading: '제목으로 읽었어요: {subject}',
  listCheck: '확인하세요: {subject}',
  listNotKept: '목록이 너무 길어 저장할 수 없어요. 이번에만 쓸 수 있어요.',
  errorPicture: '그림 파일이에요. 단어를 입력하거나 붙여 넣으세요.',
  errorOldOffice: '.xlsx나 .docx로 저장하거나 단어를 붙여 넣으세요.',
  errorLocked: '암호가 걸린 파일이에요. 암호를 없애거나 단어를 붙여 넣으세요.',
  errorCopyWords: '이 파일({subject})을 열고 단어를 복사해 붙여 넣으세요.',
  errorDamaged: '손상된 파일이에요. 다시 저장하거나 단어를 붙여 넣으세요.',
};
