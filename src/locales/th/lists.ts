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
  listCheck: 'โปรดตรวจ: {subject}',
  listNotKept: 'รายการยาวเกินจะบันทึก ใช้ได้แค่ครั้งนี้',
};
