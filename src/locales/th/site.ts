import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'เล่นแฮงแมน',
  navPlay: 'เล่น',
  navMake: 'สร้าง',
  navArcade: 'อาร์เคด',
  navExamples: 'ตัวอย่าง',
  tabFree: 'เล่นอิสระ',
  tabDaily: 'คำประจำวัน',
  scenePicker: 'รูป',
  sceneGallows: 'ตะแลงแกง',
  sceneFlower: 'ดอกไม้',
  sceneSnowman: 'ตุ๊กตาหิมะ',
  sceneBalloons: 'ลูกโป่ง',
  sceneRocket: 'จรวด',
  sceneNone: 'ไม่มีรูป',
  pitchMake: 'สร้างเกมของคุณเอง',
  pitchMakeText: 'วางคำของคุณ แล้วรับลิงก์ คิวอาร์โค้ด ไฟล์ หรือแพ็กเกจ Moodle ไม่ต้องมีบัญชี',
  pitchEmbed: 'คำของคุณ บนเว็บของคุณ',
  pitchEmbedText: 'แค่สองบรรทัดก็ใส่เกมนี้ในหน้าเว็บใดก็ได้',
  pitchDownload: 'ดาวน์โหลด',
  siteFooter: 'ฟรีและโอเพนซอร์ส (MIT) สิ่งที่พิมพ์จะอยู่ในเบราว์เซอร์ของคุณ เว้นแต่จะใช้ Google ชีตหรือการแข่งขัน',
};
