import { HangmanError, type FileReason } from '../../errors.js';

const PASTE = 'copy its words and paste them as text.';

const ADVICE: Readonly<Record<FileReason, string>> = {
  picture: 'is a picture. Type its words, or paste them as text.',
  'old-office': `is in an old Office format. Save it as .xlsx or .docx, or ${PASTE}`,
  locked: `has a password. Save it without one, or ${PASTE}`,
  'copy-words': `cannot be read as a word list. Open it, ${PASTE}`,
  damaged: `is damaged or broken off. Save it again, or ${PASTE}`,
};

/** `subject` is a short name for the kind of file, the same in every language. */
export function refusal(reason: FileReason, subject: string, cause?: unknown): HangmanError {
  return new HangmanError('unreadable-list', `This file (${subject}) ${ADVICE[reason]}`, { reason, subject, cause });
}

/** Whatever a library throws at a file means that it is damaged. That includes a stack that deep nesting has filled. */
export function orDamaged<Result>(subject: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof HangmanError ? cause : refusal('damaged', subject, cause);
  }
}
