// Makes assignments in the library, and gives them their class.
import type { Change } from '../game.js';
import { library } from '../library/store.js';
import { gameOf, newAssignment, withGame, type Assignment, type List } from '../list.js';
import { lastUsedClass } from './choices.js';

async function defaultClass(): Promise<string | undefined> {
  const classes = await library.classes();
  return classes.length ? lastUsedClass(await library.lists(), classes) : undefined;
}

export async function setClass(assignmentId: string, classId: string | undefined): Promise<void> {
  const list = await library.listWith(assignmentId);
  if (!list) return;
  await library.updateList(list.id, (stored) => ({
    ...stored,
    assignments: stored.assignments.map((one) => (one.id === assignmentId ? { ...one, classId } : one)),
  }));
}

/** For a game that has become homework. It never rejects, since she can still choose the class herself. */
export async function giveDefaultClass(assignmentId: string): Promise<void> {
  try {
    const assignment = (await library.listWith(assignmentId))?.assignments.find(({ id }) => id === assignmentId);
    const classId = assignment?.classId ? undefined : await defaultClass();
    if (classId) await setClass(assignmentId, classId);
  } catch {
    // The library has told the page.
  }
}

/** Adds an assignment of the rows with these keys, set up like another but for `change`, and gives its id. */
export async function addAssignment(list: List, like: Assignment, keys: readonly number[], change: Change): Promise<string> {
  // Only homework has results, and anything else would be an empty column in the class's table.
  const isHomework = change(gameOf(list, like)).purpose === 'homework';
  const added = newAssignment(like, { keys, classId: isHomework ? (like.classId ?? (await defaultClass())) : undefined });
  await library.updateList(list.id, (stored) => {
    const longer = { ...stored, assignments: [...stored.assignments, added] };
    return withGame(longer, change(gameOf(longer, added)));
  });
  return added.id;
}
