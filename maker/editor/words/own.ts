// Tells what the maker itself wrote, such as a link, a hand-in or a backup, from a list of words.
import { findHandIns } from '../../homework/hand-in.js';
import { BACKUP_HEAD_BYTES, startsAsBackup } from '../../library/backup.js';
import { reopen } from '../../outputs/reopen.js';

/** How much of a long text is searched for a game. A hand-in may be anywhere in a chat. */
const HEAD_LENGTH = 200_000;

const MAX_CHAT_BYTES = 200_000_000;

const GAME = /(?:play|maker)(?:\.html)?(?:\?\S{0,200})?(?:#|%23)h?\d{1,4}\.|^#\d{1,4}\.[\w-]{20}|<main\s[^<>]*data-game="/;

export function isOwnText(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  return GAME.test(head) || startsAsBackup(head.slice(0, BACKUP_HEAD_BYTES)) || findHandIns(text).handIns.length > 0;
}

export async function isOwnFile(file: File): Promise<boolean> {
  // A file that cannot be read at all gets its message from the list's preview.
  const read = (bytes: number): Promise<string> =>
    file
      .slice(0, bytes)
      .text()
      .catch(() => '');
  const head = await read(HEAD_LENGTH);
  if (isOwnText(head)) return true;
  const mayBeLongChat = file.size > HEAD_LENGTH && !head.includes('\0');
  if (mayBeLongChat && isOwnText(await read(MAX_CHAT_BYTES))) return true;
  // A workbook is a zip too, so a damaged zip is ours only by its name.
  return reopen(file).then(Boolean, () => /\.(?:zip|html?)$/i.test(file.name));
}
