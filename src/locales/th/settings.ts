import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'หาคำที่ซ่อนอยู่ แตะหรือพิมพ์ทีละตัว หรือทายทั้งคำ ทายผิดเสีย 1 ชีวิต',
  rulesGuesses: 'เกมนี้นับทุกครั้งที่ทาย ทั้งถูกและผิด',
  pageKeys: 'พิมพ์ได้ทุกที่ในหน้านี้',
  lives: 'ชีวิต',
  wordLength: 'ความยาวคำ',
  category: 'หมวด',
  difficulty: 'ความยาก',
  easy: 'ง่าย',
  medium: 'ปานกลาง',
  hard: 'ยาก',
  language: 'ภาษา',
  any: 'ทั้งหมด',
  ownList: 'วางคำของคุณ หรือลากไฟล์มาที่นี่',
  useList: 'ใช้คำเหล่านี้',
  chooseFile: 'เลือกไฟล์',
  resetList: 'คำชุดเดิม',
  leaveQuestion: 'ออกเลยไหม รอบนี้จะหายไป',
  leave: 'ออก',
  leaveSeries: 'ออกเลยไหม ที่เล่นมาจะหายไป',
  timeLimit: 'จำกัดเวลา',
};
