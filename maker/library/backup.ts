// The one file that holds all lists, classes and hand-ins.
import { checkGame, choice, fields, HANGMAN, list, text, whole } from '../format/check.js';
import { MAX_TIME, type HandIn, type WordResult } from '../homework/hand-in.js';
import { listOf } from '../list.js';
import { checkClass, checkSavedList } from './check-lists.js';
import { mergeContents, type MergeReport } from './merge/merge-contents.js';
import { withoutWriter } from './merge/history.js';
import type { Contents, Library } from './store.js';
import type { SavedList } from './tables.js';

const FORMAT = 'hangman-elements-backup';
const VERSION = 3;

export interface Backup extends Contents {
  /** Versions 1 and 2 do not say what was edited. */
  readonly hasHistory: boolean;
}

/** How much of a file's start tells whether it is a backup, even a cut-off one. */
export const BACKUP_HEAD_BYTES = 100;

export const startsAsBackup = (head: string): boolean => /^\s*\{/.test(head) && head.includes(`"${FORMAT}"`);

export function writeBackup({ lists, classes, handIns }: Contents): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    lists: lists.map(withoutWriter),
    classes: classes.map(withoutWriter),
    handIns,
  });
}

function checkSavedGame(value: unknown, version: number): SavedList {
  const data = fields(value, 'record');
  const editedAt = whole(data.editedAt, 'time', 0, MAX_TIME);
  return { list: listOf(checkGame({ ...fields(data.game, 'content'), ...(version < 2 && HANGMAN) }), editedAt), editedAt };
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

export function readBackup(json: string): Backup | 'damaged' | 'newer' {
  try {
    const data = fields(JSON.parse(json), 'backup');
    const version = whole(data.version, 'version', 1);
    if (version > VERSION) return 'newer';
    const handIns = list(data.handIns, 'hand-ins').map(checkHandIn);
    if (version < 3) {
      const lists = list(data.games, 'games').map((saved) => checkSavedGame(saved, version));
      return { lists, classes: [], handIns, hasHistory: false };
    }
    const lists = list(data.lists, 'lists').map(checkSavedList);
    return { lists, classes: list(data.classes, 'classes').map(checkClass), handIns, hasHistory: true };
  } catch {
    return 'damaged';
  }
}

/** Takes in all that `theirsFor` gives for the library as it is stored, or nothing. A second time adds nothing. */
export async function mergeInto(
  library: Library,
  theirsFor: (mine: Contents) => Contents,
  onProgress?: (share: number) => void,
): Promise<MergeReport> {
  let report: MergeReport = { games: 0, handIns: 0, updated: 0, keptBoth: false };
  await library.replaceAll((mine) => {
    const merged = mergeContents(mine, theirsFor(mine));
    report = merged.report;
    return merged.contents;
  }, onProgress);
  return report;
}

export const mergeBackup = (library: Library, backup: Contents, onProgress?: (share: number) => void): Promise<MergeReport> =>
  mergeInto(library, () => backup, onProgress);
