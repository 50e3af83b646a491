import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'かくれた言葉を当てましょう。1文字ずつえらぶか、言葉を全部入力します。まちがえるとライフが1つへります。',
  rulesGuesses: 'ここでは、当たってもはずれても1回と数えます。',
  pageKeys: 'ページのどこでも入力',
  lives: 'ライフ',
  wordLength: '文字数',
  category: 'ジャンル',
  difficulty: 'むずかしさ',
  easy: 'かんたん',
  medium: 'ふつう',
  hard: 'むずかしい',
  language: '言語',
  any: 'すべて',
  ownList: '言葉をはりつけるか、ファイルをここにドロップ',
  useList: 'この言葉を使う',
  chooseFile: 'ファイルをえらぶ',
  resetList: '元の言葉',
  leaveQuestion: 'やめますか？この回は消えます。',
  leave: 'やめる',
  leaveSeries: 'やめますか？ここまでの記録は消えます。',
  timeLimit: '制限時間',
};
