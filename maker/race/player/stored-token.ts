// A pupil's token for her latest race. The browser keeps it for a new tab, and the tab's history where storage is blocked or full.
import { fieldsOf, readItem, writeItem } from '../../local-storage.js';

const KEY = 'hangman-elements-race-player';

interface Room {
  readonly server: string;
  readonly code: string;
}

function tokenIn(text: string | null, { server, code }: Room): string | undefined {
  const stored = fieldsOf<Room & { token: unknown }>(text);
  // The address can name any server, and only the one that gave the token may see it.
  const isOfRoom = stored.version === 1 && stored.server === server && stored.code === code;
  return isOfRoom && typeof stored.token === 'string' ? stored.token : undefined;
}

export function readToken(room: Room): string | undefined {
  return tokenIn(history.state as string | null, room) ?? tokenIn(readItem(KEY), room);
}

export function storeToken({ server, code }: Room, token: string): void {
  const text = JSON.stringify({ version: 1, server, code, token });
  history.replaceState(text, '');
  writeItem(KEY, text);
}

/** Leaves alone a newer token that another tab has stored. */
export function forgetToken(room: Room, token: string): void {
  history.replaceState(null, '');
  if (tokenIn(readItem(KEY), room) === token) writeItem(KEY, null);
}
