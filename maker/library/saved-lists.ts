// The steps that the library's transactions are made of.
import { newGameId, type Change, type Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { gameOf, listOf, withGame, type Assignment, type List } from '../list.js';
import { binned } from './bin.js';
import { recordEdit } from './merge/history.js';
import type { DeletedAssignment, SavedGame, SavedList, Transaction } from './tables.js';

export const assignmentIn = (list: List, id: string): Assignment | undefined => list.assignments.find((each) => each.id === id);

export function gamesIn({ list, editedAt }: SavedList): SavedGame[] {
  return list.assignments.map((assignment) => ({ game: gameOf(list, assignment), editedAt }));
}

/** Every edit of a stored list goes through here. It is later than the last, even if the clock was put back. */
export function edited(old: SavedList, list: List): SavedList {
  return { list, editedAt: Math.max(Date.now(), old.editedAt + 1), history: recordEdit(old.history, old.list, list) };
}

export function putList(tables: Transaction, saved: SavedList): SavedList {
  tables.set('lists', saved.list.id, saved);
  return saved;
}

/** An assignment as it is handed out, with the first names of its class. */
export async function gameIn(tables: Transaction, list: List, id: string): Promise<Game | undefined> {
  const assignment = assignmentIn(list, id);
  if (!assignment) return undefined;
  const schoolClass = assignment.classId ? await tables.get('classes', assignment.classId) : undefined;
  const pupils = schoolClass?.pupils.map(({ name }) => name);
  return { ...gameOf(list, assignment), ...(pupils?.length && { pupils }) };
}

/** The names belong to the class, and are never stored in a list. */
export function withoutPupils(game: Game): Game {
  const copy = { ...game };
  Reflect.deleteProperty(copy, 'pupils');
  return copy;
}

export async function changeGame(tables: Transaction, old: SavedList, id: string, change: Change): Promise<Game | undefined> {
  const game = await gameIn(tables, old.list, id);
  if (!game) return undefined;
  const { list } = putList(tables, edited(old, withGame(old.list, withoutPupils(change(game)))));
  return gameIn(tables, list, id);
}

export async function putAsList(tables: Transaction, game: Game, editedAt: number): Promise<SavedList> {
  const list = listOf(withoutPupils(game), editedAt);
  // A list keeps the id of its first assignment after that one is deleted.
  const isTaken = await tables.get('lists', list.id);
  return putList(tables, { list: isTaken ? { ...list, id: newGameId() } : list, editedAt });
}

/** Gives how many were new. */
export async function putHandIns(tables: Transaction, handIns: readonly HandIn[]): Promise<number> {
  const stored = await Promise.all(handIns.map(({ id }) => tables.get('handIns', id)));
  const added = new Set<string>();
  for (const [index, handIn] of handIns.entries()) {
    if (stored[index] || added.has(handIn.id)) continue;
    added.add(handIn.id);
    tables.set('handIns', handIn.id, handIn);
  }
  return added.size;
}

export async function deleteAssignment(tables: Transaction, id: string): Promise<void> {
  const from = await tables.listWith(id);
  if (!from) return;
  const handIns = await tables.handInsOf(id);
  const assignments = from.list.assignments.filter((other) => other.id !== id);
  for (const handIn of handIns) tables.set('handIns', handIn.id, undefined);
  tables.set('lists', from.list.id, assignments.length ? edited(from, { ...from.list, assignments }) : undefined);
  tables.set('deletedGames', id, binned(id, { id, from, handIns }));
}

/** A deleted list as it last was, which is when its last assignment went. */
async function lastCopyOf(tables: Transaction, from: SavedList): Promise<SavedList> {
  const copies = (await tables.all('deletedGames')).map(({ value }) => value.from).filter(({ list }) => list.id === from.list.id);
  return copies.reduce((last, copy) => (copy.editedAt > last.editedAt ? copy : last), from);
}

async function putAssignmentBack(tables: Transaction, { id, from }: DeletedAssignment): Promise<SavedList> {
  const own = from.list.assignments.filter((each) => each.id === id);
  const stored = await tables.get('lists', from.list.id);
  if (stored) {
    const assignments = [...stored.list.assignments];
    assignments.splice(
      from.list.assignments.findIndex((each) => each.id === id),
      0,
      ...own,
    );
    return putList(tables, edited(stored, { ...stored.list, assignments }));
  }
  const last = await lastCopyOf(tables, from);
  const wasAlone = last === from && from.list.assignments.length === 1;
  return putList(tables, wasAlone ? from : edited(last, { ...last.list, assignments: own }));
}

/** Gives the list that has the assignment again. */
export async function restoreAssignment(tables: Transaction, deleted: DeletedAssignment): Promise<SavedList> {
  const saved = (await tables.listWith(deleted.id)) ?? (await putAssignmentBack(tables, deleted));
  await putHandIns(tables, deleted.handIns);
  tables.set('deletedGames', deleted.id, undefined);
  return saved;
}
