import { checkWhole } from '../checks.js';
import { HangmanError } from '../errors.js';

const MAX_BYTES = 128 * 2 ** 20;

export function checkSize(size: number, maxBytes: number = MAX_BYTES): void {
  if (maxBytes === Infinity || size <= checkWhole('maxBytes', maxBytes, 0)) return;
  const subject = maxBytes < 2 ** 20 ? `${maxBytes} B` : `${Math.floor(maxBytes / 2 ** 20)} MiB`;
  throw new HangmanError('too-large', `The list is larger than ${subject}. Use a smaller one, or raise maxBytes.`, { subject });
}
