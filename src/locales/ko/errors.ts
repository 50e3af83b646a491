import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: '{subject} 파일을 못 불러왔어요. 이름과 폴더를 확인하세요.',
  errorNetwork: '{subject}에 접속할 수 없어요. 연결과 사이트의 접근 허용(CORS)을 확인하세요.',
  errorFilePage: '파일로 연 페이지는 목록을 못 불러와요. words="…" 또는 웹 서버를 쓰세요.',
  errorSource: '단어를 못 가져왔어요: {subject}',
  errorSheet: '시트를 열 수 없어요. “링크가 있는 모든 사용자”로 공유하세요.',
  errorUnreadable: '이 파일({subject})은 목록으로 읽을 수 없어요. 텍스트나 CSV로 저장하세요.',
  errorEmpty: '목록에 단어가 없어요. 한 줄에 하나씩 쓰세요.',
  errorEncoding: '글자가 깨진 단어는 건너뛰어요. UTF-8로 저장하거나 encoding="…" 속성을 쓰세요.',
  errorTooLarge: '목록이 {subject}보다 커요. 크기를 줄이세요.',
  errorNoMatch: '{subject}에 맞는 단어가 없어요. 조건이나 목록을 바꾸세요.',
  errorOption: '{subject} 설정은 쓸 수 없어요. 고치거나 지우세요.',
  errorWord: '“{subject}”에는 맞힐 글자가 없어요. 바꾸거나 alphabet="…" 속성을 쓰세요.',
  errorHan: '“{subject}”의 한자는 맞힐 수 없어요. 읽는 소리를 쓰세요.',
  errorPicture: '그림 파일이에요. 단어를 입력하거나 붙여 넣으세요.',
  errorLocked: '암호가 걸린 파일이에요. 암호를 없애거나 단어를 붙여 넣으세요.',
  errorCopyWords: '이 파일({subject})을 열고 단어를 복사해 붙여 넣으세요.',
  errorTooDeep: '파일이 너무 깊게 중첩됐어요. 단순한 목록을 쓰세요.',
  errorNoClue: '이 단어에는 힌트나 그림이 없어서 시작할 수 없어요.',
  errorDamaged: '손상된 파일이에요. 다시 저장하거나 단어를 붙여 넣으세요.',
};
