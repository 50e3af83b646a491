import { HangmanError, type ErrorCode, type ErrorDetails } from '../../core/errors.js';
import type { GameText, Translate } from './translate.js';

const KEYS: Readonly<Partial<Record<ErrorCode | NonNullable<ErrorDetails['reason']>, keyof GameText & `error${string}`>>> = {
  status: 'errorStatus',
  network: 'errorNetwork',
  'file-page': 'errorFilePage',
  'private-sheet': 'errorSheet',
  'unreadable-list': 'errorUnreadable',
  picture: 'errorPicture',
  'old-office': 'errorCopyWords',
  locked: 'errorLocked',
  'copy-words': 'errorCopyWords',
  damaged: 'errorDamaged',
  encoding: 'errorEncoding',
  'no-word': 'errorSource',
  han: 'errorHan',
  'empty-list': 'errorEmpty',
  'too-large': 'errorTooLarge',
  'too-deep': 'errorTooDeep',
  'no-match': 'errorNoMatch',
  'invalid-option': 'errorOption',
  'unplayable-word': 'errorWord',
};

/** Known by its name, since it may come from another copy of the package. */
function isHangmanError(error: unknown): error is HangmanError {
  return error instanceof Error && error.name === 'HangmanError';
}

/** Whatever a source threw, as a `HangmanError`. */
export function asHangmanError(cause: unknown, what: string = 'The word source failed'): HangmanError {
  if (isHangmanError(cause)) return cause;
  const subject = cause instanceof Error ? cause.message : String(cause);
  return new HangmanError('load-failed', `${what}: ${subject}`, { subject, cause });
}

/** `query` stands in for the subject of a `no-match`, as the page wrote it. */
export function describeError({ code, details, message }: HangmanError, t: Translate, query: string = ''): string {
  const subject = details.subject ?? (code === 'no-match' && query ? query : message);
  return t(KEYS[details.reason ?? code] ?? 'errorSource', { subject });
}
