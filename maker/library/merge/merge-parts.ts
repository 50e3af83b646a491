// The one merge: by field and by item. Its result does not depend on which device makes it.
import { edited, follows, hasEditsOf, isSameOrder, joined, namesIn, NOTHING, stampAt } from './history.js';
import type { Stamp, Stamps } from './stamps.js';
import { fingerprint, type Fields, type Group, type Parts } from './parts.js';

export interface Version {
  readonly parts: Parts;
  readonly stamps: Stamps;
}

export interface MergedParts extends Version {
  /** The same, but with the other value of each field that has two. Missing where none has. */
  readonly rival?: Parts;
}

const NO_ITEMS: Group = new Map();

/** The ids of `first` in their order, with each that only `second` has after the one that it follows there. */
export function interleaved<Id>(first: readonly Id[], second: readonly Id[]): Id[] {
  const start: Id[] = [];
  const followers = new Map(first.map((id): [Id, Id[]] => [id, []]));
  let run = start;
  for (const id of second) {
    const own = followers.get(id);
    if (own) run = own;
    else run.push(id);
  }
  return [...start, ...[...followers].flatMap(([id, after]) => [id, ...after])];
}

class Merge {
  readonly stamps: Record<string, Stamp>;
  hasRival = false;

  constructor(
    readonly first: Stamps,
    readonly second: Stamps,
    readonly mustStay: (path: string) => boolean,
  ) {
    this.stamps = { ...second, ...first };
    for (const [path, stamp] of Object.entries(first)) {
      const other = second[path];
      // These are the stamps of what neither has any longer. The rest are written again below.
      if (other) this.stamps[path] = { ...joined(stamp, other, undefined), values: stamp.values };
    }
  }

  /** The merged fields, and their rival. */
  fields(path: string, one: Fields, other: Fields): [Fields, Fields] {
    const merged: Record<string, unknown> = {};
    const rival: Record<string, unknown> = {};
    for (const name of namesIn(one, other)) {
      const [value, rivalValue] = this.#value(`${path}/${name}`, one[name], other[name]);
      if (value !== undefined) merged[name] = value;
      if (rivalValue !== undefined) rival[name] = rivalValue;
    }
    return [merged, rival];
  }

  group(name: string, one: Group, other: Group): [Group, Group] {
    const ids = [...new Set([...one.keys(), ...other.keys()])];
    const items = new Map(ids.map((id) => [id, this.#item(`${name}/${id}`, one.get(id), other.get(id))]));
    const kept = (group: Group): string[] => [...group.keys()].filter((id) => items.get(id));
    const order = this.#takesSecondOrder(name, one, other)
      ? interleaved(kept(other), kept(one))
      : interleaved(kept(one), kept(other));
    const groupOf = (side: 0 | 1): Group => new Map(order.map((id) => [id, items.get(id)?.[side] ?? {}]));
    return [groupOf(0), groupOf(1)];
  }

  #stampsAt(path: string, one: unknown, other: unknown): [Stamp, Stamp] {
    return [stampAt(this.first, path, one), stampAt(this.second, path, other)];
  }

  #value(path: string, one: unknown, other: unknown): [unknown, unknown] {
    // A game from a link or an old backup has only a guess at when it was made.
    if (path.endsWith('/createdAt')) return Number(one) < Number(other) ? [one, one] : [other, other];
    const isEqual = one === other || fingerprint(one) === fingerprint(other);
    if (isEqual && !this.stamps[path]) return [one, one];
    const [first, second] = this.#stampsAt(path, one, other);
    const isSettled = isEqual || follows(first, second) !== follows(second, first);
    const value = isSettled && follows(second, first) ? other : one;
    this.stamps[path] = joined(first, second, value);
    if (isSettled) return [value, value];
    this.hasRival = true;
    return [one, other];
  }

  #item(path: string, one?: Fields, other?: Fields): [Fields, Fields] | undefined {
    if (one && other) {
      const both = this.fields(path, one, other);
      if (this.stamps[path] || fingerprint(one) !== fingerprint(other))
        this.stamps[path] = joined(...this.#stampsAt(path, one, other), both[0]);
      return both;
    }
    const [item = {}, own, others] = one ? [one, this.first, this.second] : [other, this.second, this.first];
    const [present, deleted] = [stampAt(own, path, item), others[path]];
    if (!deleted) return [item, item];
    // An item that was edited on one device outlives its deletion on another.
    const isGone = follows(deleted, present) && !this.mustStay(path);
    const stamp = joined(present, deleted, isGone ? undefined : item);
    if (isGone) {
      this.stamps[path] = stamp;
      return undefined;
    }
    this.stamps[path] = hasEditsOf(present, stamp) && present.values.includes(NOTHING) ? stamp : edited(stamp, 'merge', item);
    for (const name of Object.keys(item)) this.stamps[`${path}/${name}`] = stampAt(own, `${path}/${name}`, item[name]);
    return [item, item];
  }

  #takesSecondOrder(name: string, one: Group, other: Group): boolean {
    const [first, second] = this.#stampsAt(name, undefined, undefined);
    if (hasEditsOf(first, second) !== hasEditsOf(second, first)) return hasEditsOf(second, first);
    if (!isSameOrder(one, other)) this.stamps[name] = edited(joined(first, second, undefined), 'merge', undefined);
    return false;
  }
}

/** `first` gives the value of a field that has two. An item for whose path `mustStay` holds is not deleted. */
export function mergeParts(first: Version, second: Version, mustStay: (path: string) => boolean = () => false): MergedParts {
  const merge = new Merge(first.stamps, second.stamps, mustStay);
  const fields = merge.fields('', first.parts.fields, second.parts.fields);
  const groups = Object.entries(first.parts.groups).map(
    ([name, group]) => [name, merge.group(name, group, second.parts.groups[name] ?? NO_ITEMS)] as const,
  );
  const partsOf = (side: 0 | 1): Parts => ({
    fields: fields[side],
    groups: Object.fromEntries(groups.map(([name, both]) => [name, both[side]])),
  });
  return { parts: partsOf(0), stamps: merge.stamps, ...(merge.hasRival && { rival: partsOf(1) }) };
}
