import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: '행맨',
  pupilLanguage: '언어',
  pupilMakeOwn: '나만의 게임 만들기',
  pupilName: '이름',
  pupilNameWhy: '선생님이 결과와 함께 보실 거예요.',
  pupilNameAgain: '여기서 한 적이 있다면 같은 이름을 써서 이어 하세요.',
  pupilNameNeeded: '시작하려면 이름을 입력하세요.',
  pupilNameKnown: '{name} 이름으로 여기서 한 기록이 있어요. 본인인가요?',
  pupilNameMine: '네, 저예요',
  pupilNameShared: '아니요, 이름만 같아요',
  pupilNameInitial: '성이나 번호를 덧붙여 주세요.',
  pupilStart: '시작',
  pupilPlayingAs: '플레이어: {name}',
  pupilContinueAs: '{name} 이름으로 계속하기',
  pupilSomeoneElse: '다른 사람으로 시작',
  pupilSomeoneElseAsk: '다른 사람으로 첫 단어부터 시작할까요?',
  pupilPlaceLost: '하던 게임은 사라져요.',
  pupilCancel: '취소',
  pupilReading: '읽기 쉽게',
  pupilLarger: '글자 크게',
  pupilSpaced: '간격 넓게',
  pupilEarlyFont: '처음 읽는 어린이용 글꼴',
  pupilClose: '닫기',
  pupilWriteIt: '가리고 쓰기',
  pupilFirstTries: '한 번에 맞힌 단어: {played}개 중 {won}개',
  pupilReview: '복습할 단어: {count}',
  pupilBack: '게임으로 돌아가기',
};
