import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'الرجل المشنوق',
  pupilLanguage: 'اللغة',
  pupilMakeOwn: 'اصنع لعبتك',
  pupilName: 'اسمك الأول',
  pupilNameWhy: 'سيراه معلمك مع نتيجتك.',
  pupilNameAgain: 'إن لعبت هنا من قبل، فاكتب الاسم نفسه لتتابع.',
  pupilNameNeeded: 'اكتب اسمك الأول لتبدأ.',
  pupilNameKnown: 'سبق اللعب هنا باسم {name}. هل هذا أنت؟',
  pupilNameMine: 'نعم، هذا أنا',
  pupilNameShared: 'لا، لي الاسم نفسه',
  pupilNameInitial: 'أضف الحرف الأول من اسم عائلتك.',
  pupilStart: 'ابدأ',
  pupilPlayingAs: 'اللعب باسم {name}',
  pupilContinueAs: 'المتابعة باسم {name}',
  pupilSomeoneElse: 'البدء باسم آخر',
  pupilSomeoneElseAsk: 'البدء من الكلمة الأولى باسم آخر؟',
  pupilPlaceLost: 'ستضيع اللعبة الحالية.',
  pupilCancel: 'إلغاء',
  pupilReading: 'قراءة أسهل',
  pupilLarger: 'نص أكبر',
  pupilSpaced: 'مسافات أوسع',
  pupilEarlyFont: 'خط للقراء المبتدئين',
  pupilClose: 'إغلاق',
  pupilWriteIt: 'أخفِ الكلمة واكتبها',
  pupilFirstTries: 'صحيح من أول مرة: {won} من {played}',
  pupilReview: 'كلمات للمراجعة: {count}',
  pupilBack: 'العودة إلى اللعبة',
};
