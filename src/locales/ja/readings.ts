import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'リストをどう読みますか？',
  listAsWritten: '書いてあるとおり',
  listNotation: '教科書の表記として',
  listAlternating: '1行おきにヒント',
  listBlocks: 'まとまりの最初の行が言葉',
  listSpaces: 'スペースで言葉を区切る',
  listItems: 'どの項目も言葉',
  listColumns: '列ごとにジャンル',
  listWhole: '1行をまるごと出題',
  listPairs: '各行に言葉とヒント',
  listHeadings: '一部の行はジャンル',
  listCategoryColumn: '1つの列がジャンル',
  listOtherColumn: '言葉は別の列',
  listNoTitle: '最初の行も言葉',
  listTitle: '最初の行はタイトル',
  listSplit: '2つに分けました：{subject}',
  listHeading: '見出しとして読みました：{subject}',
};
