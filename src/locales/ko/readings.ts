import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Korean. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: '목록을 어떻게 읽을까요?',
  listAsWritten: '쓰인 그대로',
  listNotation: '교과서 표기법으로',
  listAlternating: '두 줄마다 둘째 줄이 힌트',
  listBlocks: '묶음의 첫 줄이 단어',
  listSpaces: '띄어쓰기로 단어 구분',
  listItems: '모든 항목이 단어',
  listColumns: '각 열이 주제',
  listWhole: '한 줄을 통째로 출제',
  listPairs: '줄마다 단어와 힌트',
  listHeadings: '일부 줄은 주제',
  listCategoryColumn: '한 열이 주제',
  listOtherColumn: '단어는 다른 열에',
  listNoTitle: '첫 줄도 단어',
  listTitle: '첫 줄은 제목',
  listSplit: '둘로 나눴어요: {subject}',
  listHeading: '제목으로 읽었어요: {subject}',
};
