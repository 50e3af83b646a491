// Reads a database of versions 1 to 3, which held games, as today's records.
import type { IDBPTransaction } from 'idb';
import { HANGMAN } from '../format/check.js';
import type { HandIn } from '../homework/hand-in.js';
import { listOf } from '../list.js';
import { newMaps, setIn, type Maps } from './memory-tables.js';
import type { Binned, Records, SavedGame, SavedList } from './tables.js';

type OldDeletedGame = Binned<{ readonly saved: SavedGame; readonly handIns: readonly HandIn[] }>;
type Reading = IDBPTransaction<unknown, string[], 'readonly' | 'versionchange'>;

/** Games of versions 1 and 2 have no activity. */
const asList = ({ game, editedAt }: SavedGame): SavedList => ({ list: listOf({ ...HANGMAN, ...game }, editedAt), editedAt });

async function allOf<Value>(old: Reading, name: string): Promise<Value[]> {
  return old.objectStoreNames.contains(name) ? ((await old.objectStore(name).getAll()) as Value[]) : [];
}

/** The records whose form has changed. */
export async function changedRecords(old: Reading): Promise<Maps> {
  const maps = newMaps();
  for (const saved of await allOf<SavedGame>(old, 'games')) maps.lists.set(saved.game.id, asList(saved));
  for (const { id, at, value } of await allOf<OldDeletedGame>(old, 'deletedGames')) {
    maps.deletedGames.set(id, { id, at, value: { id, from: asList(value.saved), handIns: value.handIns } });
  }
  return maps;
}

export async function allRecords(old: Reading): Promise<Maps> {
  const maps = await changedRecords(old);
  for (const name of ['handIns', 'removedHandIns', 'undoSteps'] as const) {
    for (const record of await allOf<Records[typeof name]>(old, name)) setIn(maps, name, record.id, record);
  }
  return maps;
}
