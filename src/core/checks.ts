import { HangmanError } from './errors.js';

export function invalidOption(name: string, value: unknown, expected: string): HangmanError {
  const given = String(value).slice(0, 60);
  return new HangmanError('invalid-option', `${name} must be ${expected}, not "${given}".`, { subject: `${name}="${given}"` });
}

export function checkWhole(name: string, value: unknown, min: number, max: number = Infinity): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalidOption(name, value, `a whole number from ${min}${max < Infinity ? ` to ${max}` : ''}`);
}

/** Lets `undefined` through, so that the caller supplies the default. */
export function checkChoice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice | undefined {
  if (value === undefined || choices.includes(value as Choice)) return value as Choice | undefined;
  throw invalidOption(name, value, choices.join(' or '));
}

/** The canonical form of a language tag. `pt_BR`, as desktop programs write it, is accepted. */
export function checkLocale(locale: string): string {
  try {
    return new Intl.Locale(locale.replaceAll('_', '-')).baseName;
  } catch {
    throw invalidOption('locale', locale, 'a language tag such as "es"');
  }
}
