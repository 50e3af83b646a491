import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'โหลด {subject} ไม่ได้ โปรดตรวจชื่อและโฟลเดอร์',
  errorNetwork: 'เข้าถึง {subject} ไม่ได้ โปรดตรวจการเชื่อมต่อและสิทธิ์ของเว็บ (CORS)',
  errorFilePage: 'หน้าที่เปิดจากไฟล์โหลดรายการไม่ได้ ให้ใช้ words="…" หรือเว็บเซิร์ฟเวอร์',
  errorSource: 'แหล่งคำขัดข้อง: {subject}',
  errorSheet: 'เปิดชีตไม่ได้ ให้แชร์แบบ “ทุกคนที่มีลิงก์”',
  errorUnreadable: 'อ่านไฟล์นี้ ({subject}) ไม่ได้ ให้บันทึกเป็นข้อความหรือ CSV',
  errorEmpty: 'รายการไม่มีคำให้ทาย เขียนบรรทัดละคำ',
  errorEncoding: 'ข้ามคำที่อ่านไม่ได้ ให้บันทึกเป็น UTF-8 หรือใส่ encoding="…"',
  errorTooLarge: 'รายการใหญ่เกิน {subject} ให้ใช้รายการที่เล็กลง',
  errorNoMatch: 'ไม่มีคำที่ตรงกับ {subject} ให้เปลี่ยนค่านี้หรือรายการ',
  errorOption: 'ใช้ {subject} ไม่ได้ ให้แก้หรือลบออก',
  errorWord: '“{subject}” ไม่มีตัวอักษรให้ทาย ให้เปลี่ยนคำหรือใส่ alphabet="…"',
  errorHan: 'ทายอักษรจีนใน “{subject}” ไม่ได้ ให้ใช้คำอ่าน',
  errorPicture: 'นี่เป็นรูปภาพ ให้พิมพ์หรือวางคำแทน',
  errorLocked: 'ไฟล์นี้มีรหัสผ่าน ให้เอาออกหรือวางคำแทน',
  errorCopyWords: 'เปิดไฟล์นี้ ({subject}) แล้วคัดลอกคำมาวาง',
  errorTooDeep: 'ไฟล์ซ้อนกันหลายชั้นเกินไป ให้ใช้รายการธรรมดา',
  errorNoClue: 'คำนี้ไม่มีคำใบ้หรือรูปภาพ จึงเริ่มรอบไม่ได้',
  errorDamaged: 'ไฟล์นี้เสีย ให้บันทึกใหม่หรือวางคำแทน',
};
