import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const play: Translation<typeof english> = {
  leaveQuestion: 'לצאת עכשיו? הסיבוב הזה יאבד.',
  leave: 'יציאה',
  stay: 'להמשיך לשחק',
  leaveSeries: 'לצאת עכשיו? ההתקדמות עד כה תאבד.',
  oldBrowser: 'הדפדפן הזה ישן מדי בשביל המשחק. יש לעדכן אותו או להשתמש באחר.',
  imageClue: 'רמז בתמונה',
  reveal: 'גילוי אות ({count})',
  lastLetter: 'את האות האחרונה מוצאים לבד.',
  timeUp: 'הזמן נגמר!',
  timeLeft: 'הזמן שנותר: {time}',
  timeLimit: 'הגבלת זמן',
  paused: 'הפסקה',
  listen: 'השמעה',
  tapToListen: 'יש להקיש כדי לשמוע',
  noVoice: 'אין כאן קול להקראת המילה.',
  mute: 'השתקה',
  inARow: '{count} ברצף!',
  errorPart: 'חלק מהמשחק לא נטען. יש לבדוק את החיבור.',
  errorHan: 'אי אפשר לנחש את הסימניות הסיניות (קאנג׳י) ב„{subject}”. כתבו את ההגייה כמילה ואת הסימניות כרמז.',
};
