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
  listCheck: 'כדאי לבדוק: {subject}',
  listNotKept: 'הרשימה ארוכה מדי לשמירה. היא תקפה רק לביקור הזה.',
};
