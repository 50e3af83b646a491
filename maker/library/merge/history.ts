// What a list or a class remembers of its edits, so that a merge can tell a later value from a rival one.
import { hashOfText } from '../../format/hash.js';
import { newGameId } from '../../game.js';
import type { List, SchoolClass } from '../../list.js';
import { fingerprint, partsOfClass, partsOfList, type Fields, type Group, type Parts } from './parts.js';
import type { History, Stamp, Stamps } from './stamps.js';

/** Of a value's past, the first value and this many of the latest are kept. */
const RECENT_VALUES = 12;

export const hashOfValue = (value: unknown): number => hashOfText(fingerprint(value));

/** The hash of an empty field, and of an item that is not there. */
export const NOTHING: number = hashOfValue(undefined);

export const stampAt = (stamps: Stamps, path: string, value: unknown): Stamp =>
  stamps[path] ?? { edits: {}, values: [hashOfValue(value)] };

export const namesIn = (one: Fields, other: Fields): string[] => [...new Set([...Object.keys(one), ...Object.keys(other)])];

export const hasEditsOf = (one: Stamp, other: Stamp): boolean =>
  Object.entries(other.edits).every(([writer, count]) => (one.edits[writer] ?? 0) >= count);

/** Whether `one` was written by somebody who had seen `other`. */
export function follows(one: Stamp, other: Stamp): boolean {
  if (!hasEditsOf(one, other)) return false;
  const hasLaterEdit = Object.keys(other.edits).length > 0 && !hasEditsOf(other, one);
  return hasLaterEdit || one.values.includes(other.values.at(-1) ?? NOTHING);
}

const endingWith = (values: readonly number[], last: number): number[] => [...values.filter((value) => value !== last), last];

/** The stamp of a value that was chosen with both in view. */
export function joined(one: Stamp, other: Stamp, value: unknown): Stamp {
  const edits = namesIn(one.edits, other.edits).map(
    (name) => [name, Math.max(one.edits[name] ?? 0, other.edits[name] ?? 0)] as const,
  );
  return {
    edits: Object.fromEntries(edits),
    values: endingWith([...new Set([...one.values, ...other.values])], hashOfValue(value)),
  };
}

export function edited({ edits, values }: Stamp, writer: string, value: unknown): Stamp {
  const all = endingWith(values, hashOfValue(value));
  return {
    edits: { ...edits, [writer]: (edits[writer] ?? 0) + 1 },
    values: [...all.slice(0, 1), ...all.slice(1).slice(-RECENT_VALUES)],
  };
}

/** Whether the items that both have are in one order. */
export function isSameOrder(one: Group, other: Group): boolean {
  const shared = [...one.keys()].filter((id) => other.has(id));
  return [...other.keys()].filter((id) => one.has(id)).every((id, index) => id === shared[index]);
}

/** Most of a long list is untouched by an edit, and this tells so without a fingerprint. */
const isUntouched = (old: Fields, next: Fields): boolean => namesIn(old, next).every((name) => old[name] === next[name]);

export function recordParts(history: History | undefined, before: Parts, after: Parts): History {
  const writer = history?.writer ?? newGameId();
  const stamps = { ...history?.stamps };

  const record = (path: string, old: unknown, value: unknown): void => {
    const stamp = stampAt(stamps, path, old);
    if (stamp.values.at(-1) !== hashOfValue(value)) stamps[path] = edited(stamp, writer, value);
  };
  const recordFields = (path: string, old: Fields, next: Fields): void => {
    for (const name of namesIn(old, next)) record(`${path}/${name}`, old[name], next[name]);
  };
  const recordItem = (path: string, old?: Fields, next?: Fields): void => {
    if (old && next && isUntouched(old, next)) return;
    if (old && next) recordFields(path, old, next);
    // Undo may bring a deleted item back, and only the fields that then differ are edits.
    else if (old)
      for (const [name, value] of Object.entries(old)) stamps[`${path}/${name}`] = stampAt(stamps, `${path}/${name}`, value);
    else if (next && stamps[path]) recordFields(path, {}, next);
    record(path, old, next);
  };

  recordFields('', before.fields, after.fields);
  for (const [name, next] of Object.entries(after.groups)) {
    const old = before.groups[name] ?? new Map<string, Fields>();
    for (const id of new Set([...old.keys(), ...next.keys()])) recordItem(`${name}/${id}`, old.get(id), next.get(id));
    if (!isSameOrder(old, next)) stamps[name] = edited(stampAt(stamps, name, undefined), writer, undefined);
  }
  return { ...history, writer, stamps };
}

/** A list or a class as it leaves this device. */
export function withoutWriter<Saved extends { readonly history?: History }>(saved: Saved): Saved {
  return saved.history ? { ...saved, history: { ...saved.history, writer: undefined } } : saved;
}

/** A list's history after an edit on this device. */
export const recordEdit = (history: History | undefined, before: List, after: List): History =>
  recordParts(history, partsOfList(before), partsOfList(after));

/** An edited class, with its history. */
export function withClassEdit(before: SchoolClass, after: SchoolClass): SchoolClass {
  return { ...after, history: recordParts(before.history, partsOfClass(before), partsOfClass(after)) };
}
