import type { play as english } from '../en/play.js';
import type { Translation } from '../message.js';

/** Arabic. Model-written. */
export const play: Translation<typeof english> = {
  stay: 'متابعة اللعب',
  oldBrowser: 'هذا المتصفح قديم جدًا على اللعبة. حدّثه أو استخدم متصفحًا آخر.',
  clickToType: 'انقر على اللعبة لتكتب.',
  imageClue: 'تلميح بالصورة',
  reveal: 'اكشف حرفًا ({count})',
  lastLetter: 'الحرف الأخير عليك أن تجده.',
  timeUp: 'انتهى الوقت!',
  timeLeft: 'الوقت المتبقي: {time}',
  paused: 'متوقف مؤقتًا',
  listen: 'استمع',
  tapToListen: 'اضغط للاستماع',
  noVoice: 'لا يوجد هنا صوت لنطق هذه الكلمة.',
  mute: 'كتم الصوت',
  inARow: '{count} على التوالي!',
  write: 'اكتب الكلمة.',
  youWrote: 'كتبت:',
  missedWords: 'كلمات فاتتك',
  errorPart: 'تعذّر تحميل جزء من اللعبة. تحقق من الاتصال.',
};
