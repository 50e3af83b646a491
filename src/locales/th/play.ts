import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'ออกเลยไหม รอบนี้จะหายไป',
  leave: 'ออก',
  stay: 'เล่นต่อ',
  leaveSeries: 'ออกเลยไหม ที่เล่นมาจะหายไป',
  oldBrowser: 'เบราว์เซอร์นี้เก่าเกินไป ให้อัปเดตหรือใช้ตัวอื่น',
  imageClue: 'ภาพใบ้',
  reveal: 'ขอตัวอักษร ({count})',
  lastLetter: 'ตัวสุดท้ายต้องหาเองนะ',
  timeUp: 'หมดเวลา!',
  timeLeft: 'เหลือเวลา {time}',
  timeLimit: 'จำกัดเวลา',
  paused: 'หยุดชั่วคราว',
  listen: 'ฟัง',
  tapToListen: 'แตะเพื่อฟัง',
  noVoice: 'เครื่องนี้ไม่มีเสียงอ่านคำนี้',
  mute: 'ปิดเสียง',
  inARow: '{count} ครั้งติด!',
  errorPart: 'โหลดเกมได้ไม่ครบ โปรดตรวจการเชื่อมต่อ',
  errorHan: 'ทายอักษรจีน (คันจิ) ใน “{subject}” ไม่ได้ ให้ใช้คำอ่านเป็นคำ และอักษรจีนเป็นคำใบ้',
};
