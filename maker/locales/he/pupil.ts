import type { pupil as english } from '../en/pupil.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const pupil: Translation<typeof english> = {
  pupilTitle: 'איש תלוי',
  pupilLanguage: 'שפה',
  pupilMakeOwn: 'צרו משחק משלכם',
  pupilName: 'השם הפרטי שלך',
  pupilNameWhy: 'השם יוצג למורה עם התוצאה שלך.',
  pupilNameAgain: 'אם כבר שיחקתם כאן, כתבו את אותו השם כדי להמשיך.',
  pupilNameNeeded: 'הקלידו שם פרטי כדי להתחיל.',
  pupilNameKnown: 'כבר שיחקו כאן בשם {name}. האם אלה אתם?',
  pupilNameMine: 'כן, זה אני',
  pupilNameShared: 'לא, יש לי אותו שם',
  pupilNameInitial: 'הוסיפו את האות הראשונה של שם המשפחה.',
  pupilStart: 'להתחיל',
  pupilPlayingAs: 'משחקים בשם {name}',
  pupilContinueAs: 'המשך בשם {name}',
  pupilSomeoneElse: 'להתחיל בשם אחר',
  pupilSomeoneElseAsk: 'להתחיל מהמילה הראשונה, בשם אחר?',
  pupilPlaceLost: 'המשחק הנוכחי יאבד.',
  pupilCancel: 'ביטול',
  pupilReading: 'קריאה קלה יותר',
  pupilLarger: 'טקסט גדול יותר',
  pupilSpaced: 'ריווח רחב יותר',
  pupilEarlyFont: 'גופן לקוראים מתחילים',
  pupilClose: 'סגירה',
  pupilWriteIt: 'להסתיר ולכתוב',
  pupilFirstTries: 'נכון בפעם הראשונה: {won} מתוך {played}',
  pupilReview: 'מילים לחזרה: {count}',
  pupilBack: 'חזרה למשחק',
};
