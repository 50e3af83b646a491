import type { lists as english } from '../en/lists.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const lists: Translation<typeof english> = {
  listCount: 'מילים: {count}',
  listWord: 'מילה',
  listImage: 'תמונה',
  listAudio: 'צליל',
  listUnused: 'לא בשימוש',
  listSwap: 'החלפה בין מילה לרמז',
  listCancel: 'ביטול',
  listGarbled: 'חלק מהאותיות לא נקראו. מה נכון?',
  listSkip: 'דילוג על המילים האלה',
  listLine: 'שורה {number}',
  listSkipped: 'הושמט: {subject}',
  listSplit: 'פוצל לשניים: {subject}',
  listHeading: 'נקרא ככותרת: {subject}',
  listCheck: 'כדאי לבדוק: {subject}',
  listNotKept: 'הרשימה ארוכה מדי לשמירה. היא תקפה רק לביקור הזה.',
  errorPicture: 'זו תמונה. הקלידו או הדביקו את המילים.',
  errorOldOffice: 'שמרו את הקובץ בתור xlsx או docx, או הדביקו את המילים.',
  errorLocked: 'לקובץ יש סיסמה. הסירו אותה או הדביקו את המילים.',
  errorCopyWords: 'פתחו את הקובץ ({subject}), העתיקו והדביקו את המילים.',
  errorDamaged: 'הקובץ פגום. שמרו אותו שוב או הדביקו את המילים.',
};
