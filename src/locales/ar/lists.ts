import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'الكلمات: {count}',
  listWord: 'الكلمة',
  listImage: 'صورة',
  listAudio: 'صوت',
  listUnused: 'غير مستخدم',
  listSwap: 'تبديل الكلمة والتلميح',
  listCancel: 'إلغاء',
  listGarbled: 'تعذّرت قراءة بعض الحروف. أيها الصحيح؟',
  listSkip: 'تخطي هذه الكلمات',
  listLine: 'السطر {number}',
  listSkipped: 'تم تخطي: {subject}',
  listSplit: 'تم تقسيم: {subject}',
  listHeading: 'قُرئ كعنوان: {subject}',
  listCheck: 'تحقق من: {subject}',
  listNotKept: 'القائمة أطول من أن تُحفظ. تبقى لهذه الزيارة فقط.',
  errorPicture: 'هذه صورة. اكتب الكلمات أو الصقها.',
  errorOldOffice: 'احفظ الملف بصيغة xlsx أو docx، أو الصق الكلمات.',
  errorLocked: 'للملف كلمة مرور. أزلها أو الصق الكلمات.',
  errorCopyWords: 'افتح الملف ({subject}) وانسخ الكلمات والصقها.',
  errorDamaged: 'الملف تالف. احفظه من جديد أو الصق الكلمات.',
};
