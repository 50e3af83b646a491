import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'やめますか？この回は消えます。',
  leave: 'やめる',
  stay: 'つづける',
  leaveSeries: 'やめますか？ここまでの記録は消えます。',
  oldBrowser: 'ブラウザーが古すぎます。更新するか、ほかのものを使ってください。',
  imageClue: '絵のヒント',
  reveal: '1文字見る（{count}）',
  lastLetter: '最後の文字は自分で当てましょう。',
  timeUp: '時間切れ！',
  timeLeft: 'のこり時間：{time}',
  timeLimit: '制限時間',
  paused: '一時停止中',
  listen: '聞く',
  tapToListen: 'タップして聞く',
  noVoice: 'この言葉を読める音声がありません。',
  mute: '音を消す',
  inARow: '{count}連続！',
  errorPart: 'ゲームの一部を読みこめません。接続を確認してください。',
  errorHan: '「{subject}」の漢字は当てられません。読みがなを言葉に、漢字をヒントにしてください。',
};
