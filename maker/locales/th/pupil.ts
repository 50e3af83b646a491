import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'แฮงแมน',
  pupilLanguage: 'ภาษา',
  pupilMakeOwn: 'สร้างเกมของคุณเอง',
  pupilName: 'ชื่อของคุณ',
  pupilNameWhy: 'ครูจะเห็นชื่อนี้พร้อมผลของคุณ',
  pupilNameAgain: 'ถ้าเคยเล่นที่นี่แล้ว ให้ใช้ชื่อเดิมเพื่อเล่นต่อ',
  pupilNameNeeded: 'พิมพ์ชื่อก่อนเริ่มนะ',
  pupilNameKnown: '{name} เคยเล่นที่นี่แล้ว ใช่คุณไหม',
  pupilNameMine: 'ใช่ ฉันเอง',
  pupilNameShared: 'ไม่ใช่ แค่ชื่อเหมือนกัน',
  pupilNameInitial: 'เติมอักษรตัวแรกของนามสกุล',
  pupilStart: 'เริ่ม',
  pupilPlayingAs: 'ผู้เล่น: {name}',
  pupilContinueAs: 'เล่นต่อในชื่อ {name}',
  pupilSomeoneElse: 'เริ่มด้วยชื่ออื่น',
  pupilSomeoneElseAsk: 'เริ่มจากคำแรกด้วยชื่ออื่นไหม',
  pupilPlaceLost: 'เกมที่เล่นค้างไว้จะหายไป',
  pupilCancel: 'ยกเลิก',
  pupilReading: 'อ่านง่ายขึ้น',
  pupilLarger: 'ตัวอักษรใหญ่ขึ้น',
  pupilSpaced: 'เว้นระยะกว้างขึ้น',
  pupilEarlyFont: 'ตัวอักษรสำหรับผู้เริ่มอ่าน',
  pupilClose: 'ปิด',
  pupilWriteIt: 'ซ่อนแล้วเขียน',
  pupilFirstTries: 'ถูกในครั้งแรก: {won} จาก {played}',
  pupilReview: 'คำที่ต้องทบทวน: {count}',
  pupilBack: 'กลับไปที่เกม',
};
