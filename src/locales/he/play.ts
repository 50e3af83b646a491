import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'להמשיך לשחק',
  oldBrowser: 'הדפדפן הזה ישן מדי בשביל המשחק. יש לעדכן אותו או להשתמש באחר.',
  clickToType: 'לחצו על המשחק כדי להקליד.',
  imageClue: 'רמז בתמונה',
  reveal: 'גילוי אות ({count})',
  lastLetter: 'את האות האחרונה מוצאים לבד.',
  timeUp: 'הזמן נגמר!',
  timeLeft: 'הזמן שנותר: {time}',
  paused: 'הפסקה',
  listen: 'השמעה',
  tapToListen: 'יש להקיש כדי לשמוע',
  noVoice: 'אין כאן קול להקראת המילה.',
  mute: 'השתקה',
  inARow: '{count} ברצף!',
  write: 'כתבו את המילה.',
  youWrote: 'כתבתם:',
  missedWords: 'מילים שלא נמצאו',
  errorPart: 'חלק מהמשחק לא נטען. יש לבדוק את החיבור.',
};
