import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'فتح الغرفة',
  raceTeams: 'الفرق',
  raceTeam: 'الفريق {number}',
  raceTest: 'اختبار: كلمة بكلمة، بلا درجات حتى النهاية',
  raceDictated: 'ينطق هذا الحاسوب كل كلمة للصف، لذا تحدد أنت الوتيرة.',
  raceLock: 'قفل الغرفة',
  raceRemove: 'إزالة {name}',
  raceAdmit: 'السماح بعودة {name}',
  raceNext: 'الكلمة التالية',
  raceSay: 'إعادة النطق',
  raceNoVoice: 'لا يوجد صوت ينطق هذه الكلمة. غطِّ جهاز العرض وافتح هذا وانطقها بنفسك.',
  raceEnd: 'إنهاء السباق',
  raceAgain: 'سباق جديد',
  raceNeedsServer: 'يحتاج السباق إلى خادم. شغّل هذا الأمر في نسخة من هذا المشروع وأدخل العنوان الذي يظهر.',
  raceServer: 'عنوان خادم السباق',
  raceOffline: 'خادم السباق لا يستجيب.',
  raceGone: 'أُغلقت هذه الغرفة.',
  racePictureLeftOut:
    'تُستبعد الصورة التي يحتوي عنوانها على كلمتها، لأن التلاميذ قد يقرؤونه. يمكن استخدام صورة خاصة بك بدلًا منها.',
  raceNoClue: 'ستبقى إحدى الكلمات بلا دليل. يُرجى إضافة تلميح أو صورة أخرى لها.',
  raceRefused: 'رفض الخادم ذلك. قد يكون ممتلئًا أو القائمة كبيرة جدًا.',
};
