import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'ルームを開く',
  raceTeams: 'チーム',
  raceTeam: 'チーム{number}',
  raceTest: 'テスト：1語ずつ進め、採点は最後に表示',
  raceDictated: 'このコンピューターが単語を読み上げるので、先生が進行します。',
  raceLock: 'ルームをロック',
  raceRemove: '{name}を外す',
  raceAdmit: '{name}の再入室を許可',
  raceNext: '次の単語',
  raceSay: 'もう一度読む',
  raceNoVoice: 'この単語を読める音声がありません。プロジェクターを隠してここを開き、読み上げてください。',
  raceEnd: 'レースを終了',
  raceAgain: '新しいレース',
  raceNeedsServer:
    'レースにはサーバーが必要です。プロジェクトのコピーでこのコマンドを実行し、表示されたアドレスを入力してください。',
  raceServer: 'レースサーバーのアドレス',
  raceOffline: 'レースサーバーが応答しません。',
  raceGone: 'このルームは終了しました。',
  racePictureLeftOut:
    'アドレスに答えが含まれる画像は、生徒に読まれるおそれがあるため使われません。代わりに自分の画像を使ってください。',
  raceNoClue: '手がかりのなくなる単語があります。ヒントか別の画像を付けてください。',
  raceRefused: 'サーバーに拒否されました。満員か、リストが大きすぎる可能性があります。',
};
