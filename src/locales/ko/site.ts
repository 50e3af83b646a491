import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: '행맨 게임',
  navPlay: '플레이',
  navMake: '만들기',
  navArcade: '아케이드',
  navExamples: '예제',
  tabFree: '자유 게임',
  tabDaily: '오늘의 단어',
  scenePicker: '그림',
  sceneGallows: '교수대',
  sceneFlower: '꽃',
  sceneSnowman: '눈사람',
  sceneBalloons: '풍선',
  sceneRocket: '로켓',
  sceneNone: '그림 없음',
  pitchMake: '나만의 게임 만들기',
  pitchMakeText: '단어를 붙여 넣으면 링크, QR 코드, 파일, Moodle 패키지가 만들어져요. 계정은 필요 없어요.',
  pitchEmbed: '내 단어를 내 페이지에',
  pitchEmbedText: '두 줄이면 어느 페이지에나 이 게임을 넣을 수 있어요.',
  pitchDownload: '다운로드',
  siteFooter: '무료 오픈 소스(MIT)예요. Google 시트나 경주를 쓰지 않으면 입력한 내용은 브라우저에만 남아요.',
};
