import { tidy } from '../text.js';
import { ScoreError } from './score-error.js';

const MAX_NAME_LENGTH = 20;

/** One character as a reader sees it, near enough: Apps Script, which runs this too, has no `Intl.Segmenter`. */
const CHARACTER = /\p{RI}{2}|\P{M}(?:[\p{M}\p{EMod}]|\u200d\P{M})*/gu;

/** A tidy name of 1 to 20 characters, in any script. */
export function checkName(input: unknown): string {
  const name = typeof input === 'string' && input.length <= 16 * MAX_NAME_LENGTH ? tidy(input) : '';
  const length = name.match(CHARACTER)?.length ?? 0;
  if (length && length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new ScoreError('invalid-name', `Give a name of 1 to ${MAX_NAME_LENGTH} characters.`);
}

/** The form in which emails are compared: lower case, without spaces. */
export function checkEmail(input: unknown): string {
  const email = typeof input === 'string' && input.length <= 300 ? tidy(input).toLowerCase().replace(/ ?@ ?/, '@') : '';
  if (email.length <= 254 && /^[^\s@,;]+@[^\s@,;.]+(\.[^\s@,;.]+)+$/.test(email)) return email;
  throw new ScoreError('invalid-email', 'Give an email such as name@example.org.');
}

export function emailTaken(): ScoreError {
  return new ScoreError('email-taken', 'That email has a player already. Sign in with it, or give another.');
}

export function unknownEmail(): ScoreError {
  return new ScoreError('unknown-email', 'No player has that email. Check it, or sign up.');
}
