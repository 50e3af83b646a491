import type { game as english } from '../en/game.js';
import type { Translation } from '../message.js';

// U+200E keeps the closing quote of an attribute on its right.

/** Hebrew. Model-written. */
export const game: Translation<typeof english> = {
  title: 'איש תלוי',
  keys: 'אותיות',
  blank: 'ריק',
  letters: { one: 'אות אחת', other: '{count} אותיות' },
  livesLeft: 'חיים שנותרו: {count}',
  guessesLeft: { one: 'נותר ניחוש אחד', other: 'נותרו {count} ניחושים' },
  start: 'בחרו אות.',
  hit: 'יש {letter} במילה.',
  miss: 'אין {letter} במילה.',
  wrong: '{word} היא לא המילה.',
  repeat: 'כבר ניסית {guess}.',
  invalid: '{guess} היא לא אחת האותיות.',
  won: 'הצלחת!',
  lost: 'לא הפעם.',
  answer: 'המילה הייתה {word}.',
  again: 'לשחק שוב',
  quit: 'יציאה',
  rest: 'תודה ששיחקת!',
  solve: 'יודעים את המילה?',
  submit: 'ניחוש',
  misfit: 'זה לא מתאים למשבצות.',
  help: 'איך משחקים',
  hint: 'רמז',
  progress: '{number} מתוך {total}',
  next: 'המילה הבאה',
  tally: 'הצלחות: {won} מתוך {played}',
  streak: 'רצף: {streak} (שיא {best})',
  practise: 'לתרגל אותן שוב',
  daily: 'מילת היום',
  tomorrow: 'מחר תהיה מילה חדשה.',
  share: 'העתקת התוצאה',
  copied: 'הועתק',
  settings: 'הגדרות',
  loading: 'בטעינה…',
  slow: 'המילים מתעכבות. חכו או נסו שוב.',
  retry: 'נסו שוב',
};
