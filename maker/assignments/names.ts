import { t as editorText } from '../editor/text.js';
import type { Game } from '../game.js';
import { nameOf } from '../library/versions.js';
import { gameOf, type Assignment, type List } from '../list.js';

const ACTIVITY_NAMES = { learn: 'editLearn', guess: 'editHangman', tiles: 'editTiles', spell: 'editSpelling' } as const;

export const ACTIVITIES = Object.keys(ACTIVITY_NAMES) as readonly Game['activity'][];

export const activityName = (activity: Game['activity']): string => editorText(ACTIVITY_NAMES[activity]);

export const assignmentName = (list: List, assignment: Assignment): string =>
  assignment.title.trim() || nameOf(gameOf(list, assignment));

/** A list with no title goes by its first assignment. */
export function listName(list: List): string {
  const [first] = list.assignments;
  return list.title.trim() || (first ? assignmentName(list, first) : '');
}
