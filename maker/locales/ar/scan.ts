import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'مسح التسليمات',
  scanStop: 'إيقاف المسح',
  scanHelp: 'ضع رمز QR لكل تلميذ أمام الكاميرا. لا تُحفظ أي صورة ولا تُرسل.',
  scanAdded: 'تمت الإضافة: {name}',
  scanRepeated: 'موجود من قبل: {name}',
  scanElsewhere: 'حُفظ، لكنه لواجب آخر: {name}',
  scanNotKept: 'لم يُحفظ: {name}. أبعد الرمز ثم اعرضه مجددًا.',
  scanNotHandIn: 'رمز QR هذا ليس تسليمًا.',
  scanNoCamera: 'لم يُعثر على كاميرا. صِل كاميرا أو الصق التسليمات.',
  scanDenied: 'الكاميرا محظورة. اسمح بها في إعدادات المتصفح لهذا الموقع وحاول مجددًا.',
  scanInsecure: 'لا تعمل الكاميرا إلا على عنوان https. الصق التسليمات بدلًا من ذلك.',
  scanCameraFailed: 'الكاميرا لا تستجيب. أغلق التطبيقات الأخرى التي تستخدمها وحاول مجددًا.',
  scanNotLoaded: 'تعذّر تحميل الماسح. تحقق من الاتصال وأعد تحميل الصفحة.',
};
