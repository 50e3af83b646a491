// The one file that holds all games and hand-ins.
import { checkGame, choice, fields, HANGMAN, list, text, whole } from '../format/check.js';
import { MAX_TIME, type HandIn, type WordResult } from '../homework/hand-in.js';
import { gamesIn } from './saved-lists.js';
import type { Library } from './store.js';
import type { SavedGame } from './tables.js';
import { copyOf, isSame, isSameButForName } from './versions.js';

const FORMAT = 'hangman-elements-backup';
const VERSION = 2;

export interface Contents {
  readonly games: readonly SavedGame[];
  readonly handIns: readonly HandIn[];
}

export async function gamesAndHandIns(library: Library): Promise<Contents> {
  const { lists, handIns } = await library.contents();
  return { games: lists.flatMap(gamesIn), handIns };
}

/** How much of a file's start tells whether it is a backup, even a cut-off one. */
export const BACKUP_HEAD_BYTES = 100;

export const startsAsBackup = (head: string): boolean => /^\s*\{/.test(head) && head.includes(`"${FORMAT}"`);

export function writeBackup({ games, handIns }: Contents): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, games, handIns });
}

function checkSavedGame(value: unknown, version: number): SavedGame {
  const { game, editedAt } = fields(value, 'record');
  const upgraded = { ...fields(game, 'content'), ...(version < 2 && HANGMAN) };
  return { game: checkGame(upgraded), editedAt: whole(editedAt, 'time', 0, MAX_TIME) };
}

function checkResult(value: unknown): WordResult {
  const { key, won, misses, tries } = fields(value, 'result');
  return {
    key: whole(key, 'key', 0),
    won: choice(won, 'outcome', [true, false]),
    misses: whole(misses, 'misses', 0),
    ...(tries !== undefined && { tries: list(tries, 'tries').map((tried) => text(tried, 'tries')) }),
  };
}

function checkHandIn(value: unknown): HandIn {
  const { id, gameId, name, at, results } = fields(value, 'hand-in');
  return {
    id: text(id, 'id'),
    gameId: text(gameId, 'id'),
    name: text(name, 'name'),
    at: whole(at, 'time', 0, MAX_TIME),
    results: list(results, 'results').map(checkResult),
  };
}

export function readBackup(json: string): Contents | 'damaged' | 'newer' {
  try {
    const data = fields(JSON.parse(json), 'backup');
    const version = whole(data.version, 'version', 1);
    if (version > VERSION) return 'newer';
    const games = list(data.games, 'games').map((saved) => checkSavedGame(saved, version));
    return { games, handIns: list(data.handIns, 'hand-ins').map(checkHandIn) };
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
  const before = (await gamesAndHandIns(library)).games;
  let keptBoth = false;
  for (const theirs of backup.games) {
    const mine = before.find(({ game }) => game.id === theirs.game.id);
    if (!mine) await library.add(theirs.game, theirs.editedAt);
    else if (!isSame(mine.game, theirs.game) && (await keepBoth(library, mine, theirs))) keptBoth = true;
  }
  const games = (await library.games()).length - before.length;
  return { games, handIns: await library.addHandIns(backup.handIns), keptBoth };
}
