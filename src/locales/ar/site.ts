import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'العب الرجل المشنوق',
  navPlay: 'العب',
  navMake: 'أنشئ',
  navArcade: 'الألعاب',
  navExamples: 'أمثلة',
  tabFree: 'لعب حر',
  tabDaily: 'كلمة اليوم',
  scenePicker: 'الرسم',
  sceneGallows: 'مشنقة',
  sceneFlower: 'زهرة',
  sceneSnowman: 'رجل الثلج',
  sceneBalloons: 'بالونات',
  sceneRocket: 'صاروخ',
  sceneNone: 'بلا رسم',
  pitchMake: 'أنشئ لعبتك',
  pitchMakeText: 'الصق كلماتك واحصل على رابط أو رمز QR أو ملف أو حزمة Moodle. دون حساب.',
  pitchEmbed: 'كلماتك في صفحتك',
  pitchEmbedText: 'سطران يضعان هذه اللعبة في أي صفحة.',
  pitchDownload: 'تنزيل',
  siteFooter: 'حر ومفتوح المصدر (MIT). يبقى ما تكتبه في متصفحك، إلا إذا استخدمت جدول Google أو سباقًا.',
};
