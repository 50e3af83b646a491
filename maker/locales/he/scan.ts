import type { scan as english } from '../en/scan.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const scan: Translation<typeof english> = {
  scanStart: 'סריקת הגשות',
  scanStop: 'עצירת הסריקה',
  scanHelp: 'הציגו למצלמה את קוד ה־QR של כל תלמיד. שום תמונה לא נשמרת ולא נשלחת.',
  scanAdded: 'נוספה הגשה: {name}',
  scanRepeated: 'כבר כאן: {name}',
  scanElsewhere: 'נשמרה, אך למטלה אחרת: {name}',
  scanNotKept: 'לא נשמרה: {name}. הרחיקו את הקוד והציגו אותו שוב.',
  scanNotHandIn: 'קוד ה־QR הזה אינו הגשה.',
  scanNoCamera: 'לא נמצאה מצלמה. חברו מצלמה או הדביקו את ההגשות.',
  scanDenied: 'המצלמה חסומה. אפשרו אותה בהגדרות הדפדפן לאתר הזה ונסו שוב.',
  scanInsecure: 'המצלמה פועלת רק בכתובת https. הדביקו את ההגשות במקום זאת.',
  scanCameraFailed: 'המצלמה לא מגיבה. סגרו יישומים אחרים שמשתמשים בה ונסו שוב.',
  scanNotLoaded: 'הסורק לא נטען. בדקו את החיבור וטענו את הדף מחדש.',
};
