import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: '{subject}を読みこめません。名前とフォルダーを確認してください。',
  errorNetwork: '{subject}につながりません。接続とサイトのアクセス許可（CORS）を確認してください。',
  errorFilePage: 'ファイルから開いたページはリストを読めません。words="…"かウェブサーバーを使ってください。',
  errorSource: '言葉を取得できません：{subject}',
  errorSheet: 'シートを開けません。「リンクを知っている全員」で共有してください。',
  errorUnreadable: 'このファイル（{subject}）はリストとして読めません。テキストかCSVで保存してください。',
  errorEmpty: 'リストに言葉がありません。1行に1つ書いてください。',
  errorEncoding: '文字化けした言葉はとばします。UTF-8で保存するか、encoding="…"を指定してください。',
  errorTooLarge: 'リストが{subject}をこえています。小さくしてください。',
  errorNoMatch: '{subject}に合う言葉がありません。条件かリストを変えてください。',
  errorOption: '{subject}は使えません。直すか消してください。',
  errorWord: '「{subject}」には当てる文字がありません。変えるか、alphabet="…"を指定してください。',
  errorHan: '「{subject}」の漢字は当てられません。読みがなにしてください。',
  errorPicture: 'これは画像です。言葉を入力するか、はりつけてください。',
  errorLocked: 'パスワードつきのファイルです。解除するか、言葉をはりつけてください。',
  errorCopyWords: 'このファイル（{subject}）を開き、言葉をコピーしてはりつけてください。',
  errorTooDeep: 'ファイルの入れ子が深すぎます。単純なリストにしてください。',
  errorNoClue: 'この言葉にはヒントも絵もないので、始められません。',
  errorDamaged: 'ファイルがこわれています。保存し直すか、言葉をはりつけてください。',
};
