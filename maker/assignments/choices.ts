// What a new assignment starts from: the next week's words, a title and a class.
import { MAX_TITLE_LENGTH, type Row } from '../game.js';
import type { Assignment, List, SchoolClass } from '../list.js';

/** The rows that hold a word, by category, in the list's order. Those without one are under `''`. */
export function rowsByCategory(rows: readonly Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows.filter(({ text }) => text.trim())) {
    const category = row.category?.trim() ?? '';
    const group = groups.get(category) ?? [];
    group.push(row);
    groups.set(category, group);
  }
  return groups;
}

/** The keys of the first category from which no assignment has picked a word, or of every word if there is none. */
export function suggestedKeys({ words, assignments }: List): number[] {
  const groups = [...rowsByCategory(words).values()];
  const picked = new Set(assignments.flatMap(({ keys }) => (keys && !hasEveryGroup(keys, groups) ? keys : [])));
  return (groups.find((rows) => !rows.some(({ key }) => picked.has(key))) ?? groups.flat()).map(({ key }) => key);
}

/** An assignment that spans the whole term does not use up its weeks. */
function hasEveryGroup(keys: readonly number[], groups: readonly Row[][]): boolean {
  const own = new Set(keys);
  return groups.every((rows) => rows.some(({ key }) => own.has(key)));
}

/** The categories of the picked words, or the list's title where they span them all. Pupils see it, so it holds no word. */
export function suggestedTitle(list: List, keys: ReadonlySet<number>): string {
  const groups = [...rowsByCategory(list.words)];
  const picked = groups.filter(([, rows]) => rows.some(({ key }) => keys.has(key))).map(([category]) => category);
  const isWhole = picked.length === groups.length;
  return (isWhole ? list.title || (list.assignments[0]?.title ?? '') : picked.filter(Boolean).join(', ')).slice(
    0,
    MAX_TITLE_LENGTH,
  );
}

/** A title that no other assignment of the list has, so that links and columns of results can be told apart. */
export function distinctTitle({ assignments }: List, title: string, activityName: string): string {
  const taken = new Set(assignments.map((other) => other.title));
  if (title && !taken.has(title)) return title;
  for (let number = 1; ; number++) {
    const ending = `${title && ' · '}${activityName}${number > 1 ? ` ${number}` : ''}`;
    const candidate = title.slice(0, MAX_TITLE_LENGTH - ending.length) + ending;
    if (!taken.has(candidate)) return candidate;
  }
}

export const newestOf = (assignments: readonly Assignment[]): Assignment | undefined =>
  [...assignments].sort((one, other) => one.createdAt - other.createdAt).at(-1);

/** The class of the newest assignment that has one. A teacher's only class counts as used. */
export function lastUsedClass(lists: readonly List[], classes: readonly SchoolClass[]): string | undefined {
  const ids = new Set<string | undefined>(classes.map(({ id }) => id));
  const withClass = lists.flatMap(({ assignments }) => assignments).filter(({ classId }) => ids.has(classId));
  return newestOf(withClass)?.classId ?? (classes.length === 1 ? classes[0]?.id : undefined);
}
