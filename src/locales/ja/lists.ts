import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: '言葉：{count}語',
  listWord: '言葉',
  listImage: '絵',
  listAudio: '音声',
  listUnused: '使わない',
  listSwap: '言葉とヒントを入れかえる',
  listCancel: 'キャンセル',
  listGarbled: '読めない文字があります。正しいのはどれですか？',
  listSkip: 'その言葉をとばす',
  listLine: '{number}行目',
  listSkipped: 'のぞきました：{subject}',
  listCheck: '確認してください：{subject}',
  listNotKept: 'リストが長すぎて保存できません。今回だけ使えます。',
};
