import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: '提出物をスキャン',
  scanStop: 'スキャンを終了',
  scanHelp: '生徒のQRコードを順にカメラにかざしてください。画像は保存も送信もされません。',
  scanAdded: '追加しました：{name}',
  scanRepeated: '追加済み：{name}',
  scanElsewhere: '別の課題に保存しました：{name}',
  scanNotKept: '保存できませんでした：{name}。コードを離して、もう一度かざしてください。',
  scanNotHandIn: 'このQRコードは提出物ではありません。',
  scanNoCamera: 'カメラが見つかりません。接続するか、提出物を貼り付けてください。',
  scanDenied: 'カメラがブロックされています。ブラウザの設定でこのサイトに許可して、もう一度お試しください。',
  scanInsecure: 'カメラはhttpsのアドレスでのみ使えます。提出物を貼り付けてください。',
  scanCameraFailed: 'カメラが応答しません。カメラを使っているほかのアプリを閉じて、もう一度お試しください。',
  scanNotLoaded: 'スキャナーを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
};
