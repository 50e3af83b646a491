import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'تعذر تحميل {subject}. تحقق من الاسم والمجلد.',
  errorNetwork: 'تعذر الوصول إلى {subject}. تحقق من الاتصال وإذن الموقع (CORS).',
  errorFilePage: 'صفحة مفتوحة من ملف لا يمكنها تحميل قائمة. استخدم words="…"\u200e أو خادم ويب.',
  errorSource: 'خطأ في مصدر الكلمات: {subject}',
  errorSheet: 'تعذر فتح الجدول. شاركه مع «أي شخص لديه الرابط».',
  errorUnreadable: 'تعذرت قراءة الملف ({subject}) كقائمة. احفظه كنص أو CSV.',
  errorEmpty: 'لا كلمات في القائمة. اكتب كلمة في كل سطر.',
  errorEncoding: 'تم تخطي الكلمات غير المقروءة. احفظ القائمة بترميز UTF-8 أو استخدم encoding="…"\u200e.',
  errorTooLarge: 'القائمة أكبر من {subject}. استخدم قائمة أصغر.',
  errorNoMatch: 'لا كلمات تناسب {subject}. غيّره أو غيّر القائمة.',
  errorOption: '{subject} غير مسموح. غيّره أو احذفه.',
  errorWord: 'لا حروف للتخمين في «{subject}». غيّرها أو استخدم alphabet="…"\u200e.',
  errorHan: 'لا يمكن تخمين الرموز الصينية في «{subject}». اكتب نطقها.',
  errorPicture: 'هذه صورة. اكتب الكلمات أو الصقها.',
  errorLocked: 'للملف كلمة مرور. أزلها أو الصق الكلمات.',
  errorCopyWords: 'افتح الملف ({subject}) وانسخ الكلمات والصقها.',
  errorTooDeep: 'في الملف مستويات متداخلة كثيرة. استخدم قائمة بسيطة.',
  errorNoClue: 'ليس لهذه الكلمة تلميح أو صورة، لذا لا يمكن بدء الجولة.',
  errorDamaged: 'الملف تالف. احفظه من جديد أو الصق الكلمات.',
};
