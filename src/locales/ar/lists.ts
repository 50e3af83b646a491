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
  listCheck: 'تحقق من: {subject}',
  listNotKept: 'القائمة أطول من أن تُحفظ. تبقى لهذه الزيارة فقط.',
};
