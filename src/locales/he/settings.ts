import type { settings as english } from '../en/settings.js';
import type { Translation } from '../message.js';

/** The text of the help, the settings and the question before leaving. */
export const settings: Translation<typeof english> = {
  rules: 'נחשו את המילה: בחרו או הקלידו אות אחת בכל פעם, או נסו את כל המילה. כל טעות מורידה חיים.',
  rulesGuesses: 'כאן כל ניחוש נספר, נכון או לא.',
  pageKeys: 'הקלדה בכל מקום בדף',
  lives: 'חיים',
  wordLength: 'אורך המילה',
  category: 'קטגוריה',
  difficulty: 'קושי',
  easy: 'קל',
  medium: 'בינוני',
  hard: 'קשה',
  language: 'שפה',
  any: 'הכול',
  ownList: 'הדביקו מילים או גררו קובץ לכאן',
  useList: 'לשחק במילים האלה',
  chooseFile: 'בחירת קובץ',
  resetList: 'המילים המקוריות',
  leaveQuestion: 'לצאת עכשיו? הסיבוב הזה יאבד.',
  leave: 'יציאה',
  leaveSeries: 'לצאת עכשיו? ההתקדמות עד כה תאבד.',
  timeLimit: 'הגבלת זמן',
};
