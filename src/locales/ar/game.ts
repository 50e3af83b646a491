import type { game as english } from '../en/game.js';
import type { Translation } from '../message.js';

// U+200E keeps the closing quote of an attribute on its right.

/** Arabic. Model-written. */
export const game: Translation<typeof english> = {
  title: 'الرجل المشنوق',
  keys: 'الحروف',
  blank: 'فراغ',
  letters: { one: 'حرف واحد', two: 'حرفان', few: '{count} حروف', many: '{count} حرفًا', other: '{count} حرف' },
  livesLeft: 'الأرواح المتبقية: {count}',
  guessesLeft: 'المحاولات المتبقية: {count}',
  start: 'اختر حرفًا.',
  hit: '{letter} في الكلمة.',
  miss: '{letter} ليس في الكلمة.',
  wrong: '{word} ليست الكلمة.',
  repeat: 'سبقت تجربة {guess}.',
  invalid: '{guess} ليس من الحروف.',
  won: 'أحسنت!',
  lost: 'ليس هذه المرة.',
  answer: 'الكلمة هي {word}.',
  again: 'لعبة جديدة',
  quit: 'خروج',
  rest: 'شكرًا على اللعب!',
  solve: 'عرفت الكلمة؟',
  submit: 'تجربة',
  misfit: 'هذا لا يناسب الفراغات.',
  help: 'طريقة اللعب',
  hint: 'تلميح',
  progress: '{number} من {total}',
  next: 'الكلمة التالية',
  tally: 'الفوز: {won} من {played}',
  streak: 'على التوالي: {streak} (الأفضل {best})',
  practise: 'مراجعة هذه الكلمات',
  daily: 'كلمة اليوم',
  tomorrow: 'كلمة جديدة غدًا.',
  share: 'نسخ النتيجة',
  copied: 'تم النسخ',
  settings: 'الإعدادات',
  loading: 'جارٍ التحميل…',
  slow: 'تأخر التحميل. انتظر أو أعد المحاولة.',
  retry: 'إعادة المحاولة',
};
