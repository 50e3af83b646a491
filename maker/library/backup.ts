// The one file that holds all games and hand-ins.
import { isContents } from './record-checks.js';
import type { Contents, Library } from './store.js';
import type { SavedGame } from './tables.js';
import { copyOf, isSame, isSameButForName } from './versions.js';

const FORMAT = 'hangman-elements-backup';
const VERSION = 1;

/** How much of a file's start tells whether it is a backup, even a cut-off one. */
export const BACKUP_HEAD_BYTES = 100;

export const startsAsBackup = (head: string): boolean => /^\s*\{/.test(head) && head.includes(`"${FORMAT}"`);

export function writeBackup({ games, handIns }: Contents): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, games, handIns });
}

export function readBackup(text: string): Contents | 'damaged' | 'newer' {
  try {
    const data = JSON.parse(text) as { version?: unknown };
    if (Number(data.version) > VERSION) return 'newer';
    return data.version === VERSION && isContents(data) ? data : 'damaged';
  } catch {
    return 'damaged';
  }
}

export interface Merged {
  readonly games: number;
  readonly handIns: number;
  readonly keptBoth: boolean;
}

/** Of two versions of a game, the later keeps the id, and so the hand-ins. The earlier becomes a copy, once. */
async function keepBoth(library: Library, mine: SavedGame, theirs: SavedGame): Promise<boolean> {
  const earlier = mine.editedAt > theirs.editedAt ? theirs : mine;
  const others = (await library.games()).filter(({ id }) => id !== mine.game.id);
  const hasCopy = others.some((game) => isSameButForName(game, earlier.game));
  if (!hasCopy) await library.add(copyOf(earlier.game), earlier.editedAt);
  await library.keepNewer(theirs);
  return !hasCopy;
}

/** Adds what the library lacks. Nothing of either is lost, and a second time adds nothing. */
export async function mergeBackup(library: Library, backup: Contents): Promise<Merged> {
  const before = (await library.contents()).games;
  let keptBoth = false;
  for (const theirs of backup.games) {
    const mine = before.find(({ game }) => game.id === theirs.game.id);
    if (!mine) await library.add(theirs.game, theirs.editedAt);
    else if (!isSame(mine.game, theirs.game) && (await keepBoth(library, mine, theirs))) keptBoth = true;
  }
  const games = (await library.games()).length - before.length;
  return { games, handIns: await library.addHandIns(backup.handIns), keptBoth };
}
