import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: '黒板のコード',
  racerJoin: '参加する',
  racerConnecting: '接続中…',
  racerJoined: '{name}さん、参加できました！',
  racerWait: '先生を待ってください。',
  racerTeam: 'チーム{number}',
  racerListen: '先生の声を聞いてください。',
  racerAnswered: '答えを受け取りました。',
  racerOver: 'レースは終わりました。',
  racerTally: '正解：{played}問中{won}問',
  racerRight: '正解',
  racerWrong: '不正解',
  racerOffline: 'オフラインです。再接続中…',
  racerReplaced: '別のタブか別の端末でプレイしています。',
  racerPlayHere: 'ここでプレイする',
  racerRemoved: '先生があなたをレースから外しました。',
  racerAsk: '{name}です：先生に入れ直してもらう',
  racerAsking: '先生が入れてくれるのを待っています…',
  racerNoRoom: 'このコードのレースはありません。確かめて、もう一度試してください。',
  racerLocked: 'このレースには、もう参加できません。',
  racerNameTaken: 'その名前は使われています。別の人なら、名字を1文字足してください。',
  racerBadToken: '続けるには、もう一度名前を入れてください。',
  racerRefused: '入れませんでした。先生に聞いてください。',
  racerFull: 'レースは満員です。先生に伝えてください。',
  racerTooFast: '回数が多すぎます。少し待ってから試してください。',
  racerInvalid: 'うまくいきませんでした。入力を確かめてください。',
  racerUnreachable: 'レースにつながりません。接続を確かめてください。',
};
