import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'เปิดห้อง',
  raceTeams: 'ทีม',
  raceTeam: 'ทีม {number}',
  raceTest: 'แบบทดสอบ: ทีละคำ ไม่แสดงคะแนนจนกว่าจะจบ',
  raceDictated: 'คอมพิวเตอร์เครื่องนี้อ่านแต่ละคำให้ทั้งชั้นฟัง คุณจึงเป็นผู้กำหนดจังหวะ',
  raceLock: 'ล็อกห้อง',
  raceRemove: 'นำ {name} ออก',
  raceAdmit: 'ให้ {name} กลับเข้ามา',
  raceNext: 'คำถัดไป',
  raceSay: 'อ่านอีกครั้ง',
  raceNoVoice: 'ไม่มีเสียงที่อ่านคำนี้ได้ ปิดบังโปรเจกเตอร์ เปิดส่วนนี้ แล้วอ่านเอง',
  raceEnd: 'จบการแข่งขัน',
  raceAgain: 'แข่งขันใหม่',
  raceNeedsServer: 'การแข่งขันต้องใช้เซิร์ฟเวอร์ เรียกใช้คำสั่งนี้ในสำเนาของโปรเจกต์ แล้วกรอกที่อยู่ที่แสดง',
  raceServer: 'ที่อยู่เซิร์ฟเวอร์การแข่งขัน',
  raceOffline: 'เซิร์ฟเวอร์การแข่งขันไม่ตอบสนอง',
  raceGone: 'ห้องนี้ปิดแล้ว',
  racePictureLeftOut: 'รูปที่มีคำตอบอยู่ในที่อยู่ของรูปจะไม่ถูกใช้ เพราะนักเรียนอาจอ่านได้ โปรดใช้รูปของคุณเองแทน',
  raceNoClue: 'มีคำหนึ่งที่จะไม่มีเบาะแส โปรดเพิ่มคำใบ้หรือรูปอื่น',
  raceRefused: 'เซิร์ฟเวอร์ปฏิเสธ อาจเต็มหรือรายการใหญ่เกินไป',
};
