// A page that closes takes its unfinished IndexedDB writes with it. `localStorage` writes at once, and carries them over.
import type { Game } from '../game.js';
import { writeItem } from '../local-storage.js';
import { readBackup, writeBackup } from './backup.js';
import type { Library } from './store.js';

const PREFIX = 'hangman-elements-maker:unsaved:';

/** Gives whether it worked. */
export function keepUnsaved(game: Game): boolean {
  return writeItem(PREFIX + game.id, writeBackup({ games: [{ game, editedAt: Date.now() }], handIns: [] }));
}

export async function rescueUnsaved(library: Library): Promise<void> {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const backup = readBackup(localStorage.getItem(key) ?? '');
      if (typeof backup === 'string') continue;
      for (const saved of backup.games) await library.keepNewer(saved);
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is closed or full. What could not be moved waits for the next visit.
  }
}
