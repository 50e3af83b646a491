import type { host as english } from '../en/host.js';
import type { Translation } from '../message.js';

/** Hebrew. Model-written. */
export const host: Translation<typeof english> = {
  raceOpen: 'פתיחת החדר',
  raceTeams: 'קבוצות',
  raceTeam: 'קבוצה {number}',
  raceTest: 'מבחן: מילה אחר מילה, בלי ציונים עד הסוף',
  raceDictated: 'המחשב הזה מקריא כל מילה לכיתה, ולכן הקצב בידיכם.',
  raceLock: 'נעילת החדר',
  raceRemove: 'הסרת {name}',
  raceAdmit: 'החזרת {name}',
  raceNext: 'המילה הבאה',
  raceSay: 'להשמיע שוב',
  raceNoVoice: 'אין קול שיכול לומר את המילה. כסו את המקרן, פתחו כאן ואמרו אותה בעצמכם.',
  raceEnd: 'סיום המרוץ',
  raceAgain: 'מרוץ חדש',
  raceNeedsServer: 'למרוץ דרוש שרת. הריצו את הפקודה בעותק של הפרויקט והזינו את הכתובת שתוצג.',
  raceServer: 'כתובת שרת המרוץ',
  raceOffline: 'שרת המרוץ לא עונה.',
  raceGone: 'החדר הזה נסגר.',
  racePictureLeftOut:
    'תמונה שהמילה שלה מופיעה בכתובת שלה מושמטת, כי התלמידים יכולים לקרוא אותה. אפשר להשתמש בתמונה משלכם במקומה.',
  raceNoClue: 'אחת המילים תישאר בלי רמז. יש להוסיף לה רמז או תמונה אחרת.',
  raceRefused: 'השרת סירב. אולי הוא מלא, או שהרשימה גדולה מדי.',
};
