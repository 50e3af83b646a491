import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'ハングマンであそぼう',
  navPlay: 'あそぶ',
  navMake: '作る',
  navArcade: 'アーケード',
  navExamples: '使用例',
  tabFree: 'フリープレイ',
  tabDaily: '今日の言葉',
  scenePicker: '絵',
  sceneGallows: '首つり台',
  sceneFlower: '花',
  sceneSnowman: '雪だるま',
  sceneBalloons: '風船',
  sceneRocket: 'ロケット',
  sceneNone: '絵なし',
  pitchMake: '自分のゲームを作る',
  pitchMakeText: '言葉を貼り付けるだけで、リンク、QRコード、ファイル、Moodle用パッケージができます。アカウントは不要です。',
  pitchEmbed: '自分の言葉を、自分のページに',
  pitchEmbedText: '2行で、どのページにもこのゲームを置けます。',
  pitchDownload: 'ダウンロード',
  siteFooter:
    '無料のオープンソース（MIT）です。Google スプレッドシートやレースを使わない限り、入力した内容はブラウザーの中だけに残ります。',
};
