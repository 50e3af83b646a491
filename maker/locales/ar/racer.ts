import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'الرمز على السبورة',
  racerJoin: 'انضم',
  racerConnecting: 'جارٍ الاتصال…',
  racerJoined: 'تم انضمامك يا {name}!',
  racerWait: 'انتظر معلمك.',
  racerTeam: 'الفريق {number}',
  racerListen: 'استمع إلى معلمك.',
  racerAnswered: 'وصلت إجابتك.',
  racerOver: 'انتهى السباق.',
  racerTally: 'الصحيح: {won} من {played}',
  racerRight: 'صحيح',
  racerWrong: 'خطأ',
  racerOffline: 'انقطع الاتصال. جارٍ إعادة الاتصال…',
  racerReplaced: 'أنت تلعب الآن في علامة تبويب أخرى أو على جهاز آخر.',
  racerPlayHere: 'العب هنا',
  racerRemoved: 'أخرجك معلمك من السباق.',
  racerAsk: 'أنا {name}: اطلب من المعلم إعادتي',
  racerAsking: 'في انتظار أن يسمح لك معلمك بالدخول…',
  racerNoRoom: 'لا يوجد سباق بهذا الرمز. تحقق منه وحاول مرة أخرى.',
  racerLocked: 'هذا السباق لا يقبل لاعبين جددًا.',
  racerNameTaken: 'هذا الاسم مستخدم. إن لم تكن أنت، فأضف حرفًا من اسم عائلتك.',
  racerBadToken: 'اكتب اسمك مرة أخرى للمتابعة.',
  racerRefused: 'لم يُسمح لك بالدخول. اسأل معلمك.',
  racerFull: 'السباق ممتلئ. أخبر معلمك.',
  racerTooFast: 'محاولات كثيرة. انتظر قليلًا وحاول مرة أخرى.',
  racerInvalid: 'لم ينجح ذلك. تحقق مما كتبت.',
  racerUnreachable: 'تعذر الوصول إلى السباق. تحقق من اتصالك.',
};
