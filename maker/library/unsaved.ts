// A page that closes takes its unfinished IndexedDB writes with it. `localStorage` writes at once, and carries them over.
import type { Game } from '../game.js';
import { listOf } from '../list.js';
import { writeItem } from '../local-storage.js';
import { readBackup, writeBackup } from './backup.js';
import { gamesIn } from './saved-lists.js';
import type { Library } from './store.js';

const PREFIX = 'hangman-elements-maker:unsaved:';

/** Gives whether it worked. */
export function keepUnsaved(game: Game): boolean {
  const editedAt = Date.now();
  return writeItem(
    PREFIX + game.id,
    writeBackup({ lists: [{ list: listOf(game, editedAt), editedAt }], classes: [], handIns: [] }),
  );
}

export async function rescueUnsaved(library: Library): Promise<void> {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const backup = readBackup(localStorage.getItem(key) ?? '');
      if (typeof backup === 'string') continue;
      for (const saved of backup.lists.flatMap(gamesIn)) await library.keepNewer(saved);
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is closed or full. What could not be moved waits for the next visit.
  }
}
