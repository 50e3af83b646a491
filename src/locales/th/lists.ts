import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'จำนวนคำ: {count}',
  listWord: 'คำ',
  listImage: 'รูป',
  listAudio: 'เสียง',
  listUnused: 'ไม่ใช้',
  listSwap: 'สลับคำกับคำใบ้',
  listCancel: 'ยกเลิก',
  listGarbled: 'อ่านบางตัวอักษรไม่ได้ แบบไหนถูก',
  listSkip: 'ข้ามคำเหล่านั้น',
  listLine: 'บรรทัด {number}',
  listSkipped: 'ข้ามไป: {subject}',
  listSplit: 'แยกเป็นสอง: {subject}',
  listHeading: 'อ่านเป็นหัวข้อ: {subject}',
  listCheck: 'โปรดตรวจ: {subject}',
  listNotKept: 'รายการยาวเกินจะบันทึก ใช้ได้แค่ครั้งนี้',
  errorPicture: 'นี่เป็นรูปภาพ ให้พิมพ์หรือวางคำแทน',
  errorOldOffice: 'บันทึกไฟล์เป็น .xlsx หรือ .docx หรือวางคำแทน',
  errorLocked: 'ไฟล์นี้มีรหัสผ่าน ให้เอาออกหรือวางคำแทน',
  errorCopyWords: 'เปิดไฟล์นี้ ({subject}) แล้วคัดลอกคำมาวาง',
  errorDamaged: 'ไฟล์นี้เสีย ให้บันทึกใหม่หรือวางคำแทน',
};
