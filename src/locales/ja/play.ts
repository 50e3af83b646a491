import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'つづける',
  oldBrowser: 'ブラウザーが古すぎます。更新するか、ほかのものを使ってください。',
  clickToType: 'ゲームをクリックすると入力できます。',
  imageClue: '絵のヒント',
  reveal: '1文字見る（{count}）',
  lastLetter: '最後の文字は自分で当てましょう。',
  timeUp: '時間切れ！',
  timeLeft: 'のこり時間：{time}',
  paused: '一時停止中',
  listen: '聞く',
  tapToListen: 'タップして聞く',
  noVoice: 'この言葉を読める音声がありません。',
  mute: '音を消す',
  inARow: '{count}連続！',
  write: 'ことばを書いてください。',
  youWrote: 'あなたの答え：',
  missedWords: 'まちがえた言葉',
  errorPart: 'ゲームの一部を読みこめません。接続を確認してください。',
};
