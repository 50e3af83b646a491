export type ErrorCode =
  | 'invalid-option'
  | 'unplayable-word'
  | 'load-failed'
  | 'unreadable-list'
  | 'empty-list'
  | 'too-large'
  | 'no-match'
  | 'invalid-save';

/** Why a file cannot be opened. */
export type FileReason = 'picture' | 'old-office' | 'locked' | 'copy-words' | 'damaged';

/** What went wrong, finer than the code, so that a view can say it in its own language. */
export interface ErrorDetails {
  readonly reason?:
    'status' | 'network' | 'file-page' | 'private-sheet' | 'encoding' | 'han' | 'no-word' | 'too-deep' | FileReason;
  /** The option, address or kind of file that the error is about. */
  readonly subject?: string;
  readonly cause?: unknown;
}

export const HAN_ADVICE = 'Chinese characters (kanji) cannot be guessed. Give their reading as the word.';

/** A mistake of the caller's, or a list that cannot be used. `code` is stable; `message` says what to do. */
export class HangmanError extends Error {
  override readonly name: string = 'HangmanError';
  readonly code: ErrorCode;
  /** @internal */
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, details);
    this.code = code;
    this.details = details;
  }
}
