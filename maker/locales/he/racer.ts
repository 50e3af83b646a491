import type { racer as english } from '../en/racer.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const racer: Translation<typeof english> = {
  racerCode: 'הקוד שעל הלוח',
  racerJoin: 'הצטרפות',
  racerConnecting: 'מתחברים…',
  racerJoined: 'הצטרפת, {name}!',
  racerWait: 'חכו למורה.',
  racerTeam: 'קבוצה {number}',
  racerListen: 'הקשיבו למורה.',
  racerAnswered: 'התשובה שלך התקבלה.',
  racerOver: 'המרוץ הסתיים.',
  racerTally: 'נכון: {won} מתוך {played}',
  racerRight: 'נכון',
  racerWrong: 'לא נכון',
  racerOffline: 'אין חיבור. מתחברים מחדש…',
  racerReplaced: 'המשחק שלך עבר לכרטיסייה אחרת או למכשיר אחר.',
  racerPlayHere: 'לשחק כאן',
  racerRemoved: 'הוסרת מהמרוץ על ידי המורה.',
  racerAsk: 'אני {name}: לבקש מהמורה להחזיר אותי',
  racerAsking: 'מחכים לאישור של המורה…',
  racerNoRoom: 'אין מרוץ עם הקוד הזה. בדקו אותו ונסו שוב.',
  racerLocked: 'המרוץ הזה לא מקבל שחקנים חדשים.',
  racerNameTaken: 'השם הזה תפוס. אם אלה לא אתם, הוסיפו אות משם המשפחה.',
  racerBadToken: 'הקלידו שוב את השם כדי להמשיך.',
  racerRefused: 'הכניסה לא אושרה. פנו למורה.',
  racerFull: 'המרוץ מלא. ספרו למורה.',
  racerTooFast: 'יותר מדי ניסיונות. חכו רגע ונסו שוב.',
  racerInvalid: 'זה לא הצליח. בדקו מה הקלדתם.',
  racerUnreachable: 'אי אפשר להתחבר למרוץ. בדקו את החיבור.',
};
