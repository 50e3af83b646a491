import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'خمّن الكلمة: اختر أو اكتب حرفًا كل مرة، أو جرّب الكلمة كاملة. كل خطأ يكلّف روحًا.',
  rulesGuesses: 'هنا تُحسب كل محاولة، حتى الصحيحة.',
  pageKeys: 'الكتابة في أي مكان في الصفحة',
  lives: 'الأرواح',
  wordLength: 'طول الكلمة',
  category: 'الفئة',
  difficulty: 'الصعوبة',
  easy: 'سهل',
  medium: 'متوسط',
  hard: 'صعب',
  language: 'اللغة',
  any: 'الكل',
  ownList: 'الصق كلماتك أو اسحب ملفًا إلى هنا',
  useList: 'استخدام هذه الكلمات',
  chooseFile: 'اختيار ملف',
  resetList: 'الكلمات الأصلية',
  leaveQuestion: 'الخروج الآن؟ ستضيع هذه الجولة.',
  leave: 'خروج',
  leaveSeries: 'الخروج الآن؟ سيضيع تقدمك حتى الآن.',
  timeLimit: 'وقت محدد',
};
