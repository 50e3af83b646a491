import type { readings as english } from '../en/readings.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const readings: Translation<typeof english> = {
  listReadings: 'كيف تُقرأ القائمة؟',
  listAsWritten: 'كما كُتبت',
  listNotation: 'كرموز كتاب مدرسي',
  listAlternating: 'كل سطر ثانٍ تلميح',
  listBlocks: 'كل فقرة تبدأ بكلمتها',
  listSpaces: 'المسافات تفصل الكلمات',
  listItems: 'كل عنصر كلمة',
  listColumns: 'كل عمود فئة',
  listWhole: 'كل سطر يُلعب كاملًا',
  listPairs: 'في كل سطر كلمة وتلميحها',
  listHeadings: 'بعض الأسطر فئات',
  listCategoryColumn: 'أحد الأعمدة هو الفئة',
  listOtherColumn: 'الكلمات في عمود آخر',
  listNoTitle: 'السطر الأول كلمة أيضًا',
  listTitle: 'السطر الأول عنوان',
  listSplit: 'تم تقسيم: {subject}',
  listHeading: 'قُرئ كعنوان: {subject}',
};
