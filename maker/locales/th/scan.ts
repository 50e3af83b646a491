import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'สแกนงานที่ส่ง',
  scanStop: 'หยุดสแกน',
  scanHelp: 'ยกคิวอาร์โค้ดของนักเรียนแต่ละคนให้กล้องเห็น ไม่มีการเก็บหรือส่งภาพ',
  scanAdded: 'เพิ่มแล้ว: {name}',
  scanRepeated: 'มีอยู่แล้ว: {name}',
  scanElsewhere: 'เก็บแล้ว แต่เป็นของงานอื่น: {name}',
  scanNotKept: 'ไม่ได้บันทึก: {name} นำโค้ดออกแล้วแสดงอีกครั้ง',
  scanNotHandIn: 'คิวอาร์โค้ดนี้ไม่ใช่งานที่ส่ง',
  scanNoCamera: 'ไม่พบกล้อง โปรดต่อกล้องหรือวางงานที่ส่ง',
  scanDenied: 'กล้องถูกบล็อก โปรดอนุญาตในการตั้งค่าเบราว์เซอร์สำหรับเว็บไซต์นี้แล้วลองอีกครั้ง',
  scanInsecure: 'กล้องใช้ได้เฉพาะกับที่อยู่ https โปรดวางงานที่ส่งแทน',
  scanCameraFailed: 'กล้องไม่ตอบสนอง โปรดปิดแอปอื่นที่ใช้กล้องแล้วลองอีกครั้ง',
  scanNotLoaded: 'โหลดตัวสแกนไม่ได้ โปรดตรวจสอบการเชื่อมต่อแล้วโหลดหน้าใหม่',
};
