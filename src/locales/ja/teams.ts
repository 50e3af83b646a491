import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Japanese. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'チームであそぶ',
  teamRules: 'チームごとに順番に1回ずつ答えます。見つけた文字1つにつき1点、言葉を完成させるとさらに{bonus}点です。',
  teamCount: 'チーム数',
  teamName: 'チーム{number}',
  teamRed: '赤',
  teamBlue: '青',
  teamGreen: '緑',
  teamOrange: 'オレンジ',
  teamPurple: 'むらさき',
  teamPink: 'ピンク',
  sameTeam: 'チームの名前を別にしてください。',
  teamWords: '問題数',
  teamClock: '1問の時間',
  noClock: '制限なし',
  teamTurn: '出番',
  teamScored: '{name}に{count}点。',
  teamSolved: '{name}、正解！',
  wordSkipped: '言葉をとばしました',
  moveUndone: '元にもどしました。',
  finishGame: '終わる',
  fullScreen: '全画面',
  seeWinner: '結果を見る',
  teamWon: '{name}の勝ち！',
  teamsTie: '同点！{names}の勝ち！',
  allTie: 'みんなの勝ち！',
  eraseQuestion: '新しいゲームを始めますか？この得点は消えます。',
  keepPoints: '得点を残す',
};
