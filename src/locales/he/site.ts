import type { site as english } from '../en/site.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const site: Translation<typeof english> = {
  siteTitle: 'משחק איש תלוי',
  navPlay: 'משחק',
  navMake: 'יצירה',
  navArcade: 'ארקייד',
  navExamples: 'דוגמאות',
  tabFree: 'משחק חופשי',
  tabDaily: 'מילת היום',
  scenePicker: 'ציור',
  sceneGallows: 'עמוד תלייה',
  sceneFlower: 'פרח',
  sceneSnowman: 'איש שלג',
  sceneBalloons: 'בלונים',
  sceneRocket: 'טיל',
  sceneNone: 'בלי ציור',
  pitchMake: 'צרו משחק משלכם',
  pitchMakeText: 'הדביקו מילים וקבלו קישור, קוד QR, קובץ או חבילה ל־Moodle. בלי חשבון.',
  pitchEmbed: 'המילים שלכם, בדף שלכם',
  pitchEmbedText: 'שתי שורות מוסיפות את המשחק לכל דף.',
  pitchDownload: 'הורדה',
  siteFooter: 'חופשי ובקוד פתוח (MIT). מה שמקלידים נשאר בדפדפן, אלא אם משתמשים בגיליון Google או במרוץ.',
};
