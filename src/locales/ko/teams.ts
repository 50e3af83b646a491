import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: '팀으로 하기',
  teamRules: '팀마다 돌아가며 한 번씩 맞혀요. 찾은 글자마다 1점, 단어를 완성하면 {bonus}점을 더 받아요.',
  teamCount: '팀 수',
  teamName: '{number}팀',
  teamRed: '빨강',
  teamBlue: '파랑',
  teamGreen: '초록',
  teamOrange: '주황',
  teamPurple: '보라',
  teamPink: '분홍',
  sameTeam: '팀 이름을 서로 다르게 정하세요.',
  teamWords: '단어 수',
  teamClock: '단어당 시간',
  noClock: '제한 없음',
  teamTurn: '차례',
  teamScored: '{name}, {count}점!',
  teamSolved: '{name} 정답!',
  wordSkipped: '단어를 건너뛰었어요',
  moveUndone: '되돌렸어요.',
  finishGame: '끝내기',
  fullScreen: '전체 화면',
  seeWinner: '우승 팀 보기',
  teamWon: '{name} 우승!',
  teamsTie: '동점! {names} 공동 우승!',
  allTie: '모두 우승!',
  eraseQuestion: '새 게임을 시작할까요? 지금 점수는 지워져요.',
  keepPoints: '점수 남기기',
};
