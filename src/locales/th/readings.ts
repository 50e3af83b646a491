import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Thai. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'จะอ่านรายการอย่างไร',
  listAsWritten: 'ตามที่เขียน',
  listNotation: 'ตามรูปแบบการเขียนในตำราเรียน',
  listAlternating: 'บรรทัดเว้นบรรทัดเป็นคำใบ้',
  listBlocks: 'แต่ละกลุ่มขึ้นต้นด้วยคำ',
  listSpaces: 'แยกคำด้วยช่องว่าง',
  listItems: 'ทุกรายการเป็นคำ',
  listColumns: 'แต่ละคอลัมน์เป็นหมวด',
  listWhole: 'เล่นทั้งบรรทัด',
  listPairs: 'แต่ละบรรทัดมีคำและคำใบ้',
  listHeadings: 'บางบรรทัดเป็นหมวด',
  listCategoryColumn: 'คอลัมน์หนึ่งเป็นหมวด',
  listOtherColumn: 'คำอยู่ในคอลัมน์อื่น',
  listNoTitle: 'บรรทัดแรกก็เป็นคำ',
  listTitle: 'บรรทัดแรกเป็นชื่อเรื่อง',
  listSplit: 'แยกเป็นสอง: {subject}',
  listHeading: 'อ่านเป็นหัวข้อ: {subject}',
};
