import type { errors as english } from '../en/errors.js';
import type { Translation } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors: Translation<typeof english> = {
  errorStatus: 'אי אפשר לטעון את {subject}. בדקו את השם ואת התיקייה.',
  errorNetwork: 'אי אפשר לגשת אל {subject}. בדקו את החיבור ואת הרשאות האתר (CORS).',
  errorFilePage: 'דף שנפתח מקובץ לא יכול לטעון רשימה. הגדירו words="…"\u200e או שרת.',
  errorSource: 'שגיאה במקור המילים: {subject}',
  errorSheet: 'אי אפשר לפתוח את הגיליון. שתפו עם "כל מי שיש לו את הקישור".',
  errorUnreadable: 'אי אפשר לקרוא את הקובץ ({subject}) כרשימה. שמרו כטקסט או CSV.',
  errorEmpty: 'אין מילים ברשימה. כתבו מילה אחת בכל שורה.',
  errorEncoding: 'מילים לא קריאות הושמטו. שמרו את הרשימה בקידוד UTF-8 או הגדירו encoding="…"\u200e.',
  errorTooLarge: 'הרשימה גדולה מ־{subject}. קצרו אותה.',
  errorNoMatch: 'אין מילים עבור {subject}. שנו את זה או את הרשימה.',
  errorOption: 'אי אפשר להגדיר {subject}. שנו או מחקו את זה.',
  errorWord: 'אין אותיות לניחוש במילה "{subject}". שנו אותה או הגדירו alphabet="…"\u200e.',
  errorHan: 'אי אפשר לנחש סימניות סיניות כמו "{subject}". כתבו את ההגייה.',
  errorPicture: 'זו תמונה. הקלידו או הדביקו את המילים.',
  errorLocked: 'לקובץ יש סיסמה. הסירו אותה או הדביקו את המילים.',
  errorCopyWords: 'פתחו את הקובץ ({subject}), העתיקו והדביקו את המילים.',
  errorTooDeep: 'בקובץ יותר מדי רמות קינון. השתמשו ברשימה פשוטה.',
  errorNoClue: 'למילה הזאת אין רמז או תמונה, ולכן אי אפשר להתחיל את הסיבוב.',
  errorDamaged: 'הקובץ פגום. שמרו אותו שוב או הדביקו את המילים.',
};
