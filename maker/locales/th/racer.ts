import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'รหัสบนกระดาน',
  racerJoin: 'เข้าร่วม',
  racerConnecting: 'กำลังเชื่อมต่อ…',
  racerJoined: '{name} เข้าร่วมแล้ว!',
  racerWait: 'รอคุณครูก่อน',
  racerTeam: 'ทีม {number}',
  racerListen: 'ฟังคุณครู',
  racerAnswered: 'ได้รับคำตอบแล้ว',
  racerOver: 'การแข่งขันจบแล้ว',
  racerTally: 'ถูก: {won} จาก {played}',
  racerRight: 'ถูก',
  racerWrong: 'ผิด',
  racerOffline: 'ออฟไลน์อยู่ กำลังเชื่อมต่อใหม่…',
  racerReplaced: 'ตอนนี้กำลังเล่นในแท็บอื่นหรืออุปกรณ์อื่น',
  racerPlayHere: 'เล่นที่นี่',
  racerRemoved: 'คุณครูนำคุณออกจากการแข่งขันแล้ว',
  racerAsk: 'ฉันคือ {name}: ขอให้คุณครูรับกลับเข้าไป',
  racerAsking: 'กำลังรอคุณครูอนุญาตให้เข้า…',
  racerNoRoom: 'ไม่มีการแข่งขันที่ใช้รหัสนี้ ตรวจดูแล้วลองอีกครั้ง',
  racerLocked: 'การแข่งขันนี้ไม่รับผู้เล่นใหม่',
  racerNameTaken: 'ชื่อนี้มีคนใช้แล้ว ถ้าไม่ใช่คุณ ให้เติมอักษรจากนามสกุล',
  racerBadToken: 'ใส่ชื่ออีกครั้งเพื่อเล่นต่อ',
  racerRefused: 'ไม่ได้รับอนุญาตให้เข้า ลองถามคุณครู',
  racerFull: 'การแข่งขันเต็มแล้ว บอกคุณครู',
  racerTooFast: 'ลองหลายครั้งเกินไป รอสักครู่แล้วลองอีกครั้ง',
  racerInvalid: 'ไม่สำเร็จ ตรวจดูสิ่งที่พิมพ์',
  racerUnreachable: 'เชื่อมต่อการแข่งขันไม่ได้ ตรวจดูการเชื่อมต่อ',
};
