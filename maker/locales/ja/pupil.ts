import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'ハングマン',
  pupilLanguage: '言語',
  pupilMakeOwn: '自分のゲームを作る',
  pupilName: 'あなたの名前',
  pupilNameWhy: '結果といっしょに先生が見ます。',
  pupilNameAgain: '前にここで遊んだ人は、同じ名前を入れると続きからできます。',
  pupilNameNeeded: '名前を入力して始めましょう。',
  pupilNameKnown: '{name}さんは前にここで遊んでいます。あなたですか？',
  pupilNameMine: 'はい、わたしです',
  pupilNameShared: 'いいえ、同じ名前の別の人です',
  pupilNameInitial: '名字の最初の文字を足してください。',
  pupilStart: 'スタート',
  pupilPlayingAs: 'プレイヤー：{name}',
  pupilContinueAs: '{name}として続ける',
  pupilSomeoneElse: '別の人で始める',
  pupilSomeoneElseAsk: '別の人で最初から始めますか？',
  pupilPlaceLost: 'とちゅうのゲームは消えます。',
  pupilCancel: 'キャンセル',
  pupilReading: '読みやすくする',
  pupilLarger: '文字を大きく',
  pupilSpaced: '間隔を広く',
  pupilEarlyFont: '読み始めの子向けの書体',
  pupilClose: '閉じる',
  pupilWriteIt: 'かくして書く',
  pupilFirstTries: '1回で正解：{played}問中{won}問',
  pupilReview: '復習する単語：{count}',
  pupilBack: 'ゲームにもどる',
};
