import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'เล่นต่อ',
  oldBrowser: 'เบราว์เซอร์นี้เก่าเกินไป ให้อัปเดตหรือใช้ตัวอื่น',
  clickToType: 'คลิกที่เกมเพื่อพิมพ์',
  imageClue: 'ภาพใบ้',
  reveal: 'ขอตัวอักษร ({count})',
  lastLetter: 'ตัวสุดท้ายต้องหาเองนะ',
  timeUp: 'หมดเวลา!',
  timeLeft: 'เหลือเวลา {time}',
  paused: 'หยุดชั่วคราว',
  listen: 'ฟัง',
  tapToListen: 'แตะเพื่อฟัง',
  noVoice: 'เครื่องนี้ไม่มีเสียงอ่านคำนี้',
  mute: 'ปิดเสียง',
  inARow: '{count} ครั้งติด!',
  write: 'เขียนคำนี้',
  youWrote: 'คุณเขียนว่า:',
  missedWords: 'คำที่พลาด',
  errorPart: 'โหลดเกมได้ไม่ครบ โปรดตรวจการเชื่อมต่อ',
};
