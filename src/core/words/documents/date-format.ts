import { literal, withoutNoise, type Format } from './format-tokens.js';

const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_ZERO_OF_OLD_MACS = Date.UTC(1904, 0, 1);
/** Excel counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;
const BUDDHIST_YEARS = 543;
const UNIT_MS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000 };

type Field = (date: Date, elapsedMs: number) => string;

/** They are slow to make and large, and a workbook can hold thousands of formats. */
const NAMES = new Map<string, Intl.DateTimeFormat>();

/** Shows a count of days as a date or a time. */
export function dateFormat(tokens: readonly string[], language: string, isFrom1904: boolean): Format {
  const codes = tokens.map((token) => token.toLowerCase());
  const letters = codes.map((code) => /^\[?([dhmsy])\1*]?$/.exec(code)?.[1] ?? '');
  const hasHalfDays = codes.some((code) => /^am?\//.test(code));
  // The 7 in `[$-107041E]` chooses the Thai calendar.
  const isBuddhist = codes.some((code) => /^\[\$-(.*7....|.*,.*7)]/.test(code));

  function named(type: Intl.DateTimeFormatPartTypes, options: Intl.DateTimeFormatOptions): Field {
    const key = JSON.stringify([language, options]);
    const names = NAMES.get(key) ?? new Intl.DateTimeFormat(language, { timeZone: 'UTC', calendar: 'gregory', ...options });
    NAMES.set(key, names);
    return (date) => names.formatToParts(date).find((part) => part.type === type)?.value ?? '';
  }

  function fieldOf(code: string, place: number): Field {
    const letter = letters[place] ?? '';
    const width = code.length > 4 && letter === 'm' ? 'narrow' : code.length > 3 ? 'long' : 'short';
    const padded = (number: number): string => String(number).padStart(Math.min(code.replace(/\W/g, '').length, 2), '0');
    const unit = UNIT_MS[letter] ?? 0;
    const eras = { calendar: language === 'ja' ? 'japanese' : language === 'zh' ? 'roc' : 'gregory' };
    if (unit && code.startsWith('[')) return (_, elapsed) => padded(Math.floor(elapsed / unit));
    if (/^am?\//.test(code)) return (date) => tokens[place]?.split('/')[date.getUTCHours() < 12 ? 0 : 1] ?? '';
    if (/^(ddd|aaa)/.test(code)) return named('weekday', { weekday: width });
    if (code.startsWith('mmm')) {
      // Beside a day, many languages inflect the month. Chinese and Japanese write its number and a sign.
      const name = named('month', { month: width, day: letters.includes('d') ? 'numeric' : undefined });
      return (date) => name(date, 0).replace(/^\d+$/, /zh|ja/.test(language) ? '$&月' : '$&');
    }
    if (/^g+$/.test(code)) return named('era', { ...eras, era: code === 'g' ? 'narrow' : 'long' });
    if (/^e+$/.test(code)) return named('year', { ...eras, year: 'numeric' });
    if (/^[by]/.test(code)) {
      const added = isBuddhist || !letter ? BUDDHIST_YEARS : 0;
      return (date) => String(date.getUTCFullYear() + added).slice(code.length > 2 ? 0 : -2);
    }
    if (letter === 'd') return (date) => padded(date.getUTCDate());
    if (letter === 'h') return (date) => padded(hasHalfDays ? date.getUTCHours() % 12 || 12 : date.getUTCHours());
    if (letter === 's') return (date) => padded(date.getUTCSeconds());
    if (letter === 'm') {
      const isMinute = letters.slice(0, place).join('').endsWith('h') || letters.slice(place).join('').startsWith('ms');
      return (date) => padded(isMinute ? date.getUTCMinutes() : date.getUTCMonth() + 1);
    }
    // The decimals of a second.
    if (code === '0')
      return (date) =>
        date
          .toJSON()
          .slice(-4, -1)
          .charAt(place - codes.indexOf('0'));
    return () => literal(tokens[place] ?? '');
  }

  const fields = codes.map(fieldOf);
  const precision = 1000 / 10 ** Math.min(codes.filter((code) => code === '0').length, 3);
  return (days) => {
    const elapsed = Math.round((days * DAY_MS) / precision) * precision;
    const date = new Date(elapsed + (isFrom1904 ? DAY_ZERO_OF_OLD_MACS : DAY_ZERO + (days < FALSE_LEAP_DAY ? DAY_MS : 0)));
    return Number.isNaN(date.getTime()) ? withoutNoise(days) : fields.map((field) => field(date, elapsed)).join('');
  };
}
