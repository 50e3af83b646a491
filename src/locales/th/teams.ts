import type { teams as english } from '../en/teams.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const teams: Translation<typeof english> = {
  teamGame: 'เล่นเป็นทีม',
  teamRules: 'ผลัดกันทายทีมละครั้ง เจอตัวอักษรได้ตัวละ 1 คะแนน ทายจบคำได้อีก {bonus}',
  teamCount: 'จำนวนทีม',
  teamName: 'ทีม {number}',
  teamRed: 'สีแดง',
  teamBlue: 'สีน้ำเงิน',
  teamGreen: 'สีเขียว',
  teamOrange: 'สีส้ม',
  teamPurple: 'สีม่วง',
  teamPink: 'สีชมพู',
  sameTeam: 'ตั้งชื่อทีมไม่ให้ซ้ำกัน',
  teamWords: 'จำนวนคำ',
  teamClock: 'เวลาต่อคำ',
  noClock: 'ไม่จับเวลา',
  teamTurn: 'ถึงตาแล้ว',
  teamScored: '{name} ได้ {count} คะแนน',
  teamSolved: '{name} ทายถูก!',
  wordSkipped: 'ข้ามคำแล้ว',
  moveUndone: 'เลิกทำแล้ว',
  finishGame: 'จบเกม',
  fullScreen: 'เต็มจอ',
  seeWinner: 'ดูผู้ชนะ',
  teamWon: '{name} ชนะ!',
  teamsTie: 'เสมอ! {names} ชนะ!',
  allTie: 'ชนะทุกทีม!',
  eraseQuestion: 'เริ่มเกมใหม่ไหม คะแนนเหล่านี้จะถูกลบ',
  keepPoints: 'เก็บคะแนนไว้',
};
