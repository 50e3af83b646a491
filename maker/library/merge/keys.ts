// A hand-in names a word by its row's key, so one key must never stand for two words.
import { bare, isTypoFix } from '../../editor/logic/typo.js';
import type { Row } from '../../game.js';
import type { List } from '../../list.js';
import type { SavedList } from '../tables.js';
import { follows, hashOfValue, NOTHING, stampAt } from './history.js';
import type { Stamp } from './stamps.js';

/** The keys that the other device can give before it comes near those of this one. */
const MIN_JUMP = 10_000;
/** With `MIN_JUMP`, it keeps a key to four characters of a hand-in. */
const JUMP_RANGE = 400_000;

/** Where this device goes on counting, after a list has come from a device that goes on from `theirs`. */
export function nextKeyApartFrom(theirs: number, mine: number = 0): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return mine >= theirs + MIN_JUMP ? mine : Math.max(mine, theirs) + MIN_JUMP + (random % JUMP_RANGE);
}

export const isAlike = (one: string, other: string): boolean => one === other || isTypoFix(bare(one), bare(other));

const rowPath = (key: number): string => `words/${String(key)}`;
const textStamp = ({ history }: SavedList, key: number, text?: string): Stamp =>
  stampAt(history?.stamps ?? {}, `${rowPath(key)}/text`, text);

/** Whether the histories show that each device added a row of its own with this key. */
function wasAddedTwice(one: SavedList, other: SavedList, key: number): boolean {
  const [first, second] = [one, other].map(({ history }) => history?.stamps[rowPath(key)]);
  if (first?.values[0] !== NOTHING || second?.values[0] !== NOTHING) return false;
  return !Object.keys(first.edits).some((writer) => writer in second.edits);
}

/** Whether `other` has given the row's key to another word, which is `otherRow` or has been deleted. */
function isTaken(saved: SavedList, { key, text }: Row, other: SavedList, otherRow?: Row): boolean {
  if (otherRow ? otherRow.text === text : !other.history?.stamps[`${rowPath(key)}/text`]) return false;
  const [own, others] = [textStamp(saved, key, text), textStamp(other, key, otherRow?.text)];
  if (own.values.some((value) => value !== NOTHING && others.values.includes(value))) return false;
  if (wasAddedTwice(saved, other, key)) return true;
  return !follows(own, others) && !follows(others, own) && !(otherRow && isAlike(text, otherRow.text));
}

/** New keys by old ones. */
export type Moves = ReadonlyMap<number, number>;

const moveName = (key: number, textHash: number): string => `${String(key)}/${String(textHash)}`;

function withMoves(saved: SavedList, moves: Moves): SavedList {
  if (!moves.size) return saved;
  const { list, history } = saved;
  const moved = (key: number): number => moves.get(key) ?? key;
  const stamps = Object.entries(history?.stamps ?? {}).map(
    ([path, stamp]) => [path.replace(/(?<=^words\/|\/has:)\d+/, (key) => String(moved(Number(key)))), stamp] as const,
  );
  const movedKeys = list.words
    .filter(({ key }) => moves.has(key))
    .map(({ key, text }) => [moveName(key, hashOfValue(text)), moved(key)] as const);
  const next: List = {
    ...list,
    words: list.words.map((row) => ({ ...row, key: moved(row.key) })),
    former: list.former?.map((word) => ({ ...word, key: moved(word.key) })),
    assignments: list.assignments.map((each) => (each.keys ? { ...each, keys: each.keys.map(moved) } : each)),
  };
  return {
    ...saved,
    list: next,
    history: {
      ...history,
      stamps: Object.fromEntries(stamps),
      movedKeys: { ...history?.movedKeys, ...Object.fromEntries(movedKeys) },
    },
  };
}

/** The rows of `saved` that `other` moved in an earlier merge. */
function knownMoves(saved: SavedList, other: SavedList): Map<number, number> {
  const movedKeys = other.history?.movedKeys;
  const moves = new Map<number, number>();
  if (!movedKeys) return moves;
  const own = new Set(saved.list.words.map(({ key }) => key));
  for (const { key, text } of saved.list.words) {
    const to = textStamp(saved, key, text)
      .values.map((hash) => movedKeys[moveName(key, hash)])
      .find(Boolean);
    if (to !== undefined && !own.has(to)) moves.set(key, to);
  }
  return moves;
}

export interface Rekeyed {
  readonly saved: SavedList;
  readonly moves: Moves;
}

/**
 * Two versions of a list in which no key stands for two words. Of two rows with one key, that of `second` gets a new one.
 * Devices that ran an earlier release both counted on from the same key.
 */
export function withKeysApart(first: SavedList, second: SavedList): [Rekeyed, Rekeyed] {
  const [firstMoves, secondMoves] = [knownMoves(first, second), knownMoves(second, first)];
  const [one, other] = [withMoves(first, firstMoves), withMoves(second, secondMoves)];
  const byKey = ({ list }: SavedList): Map<number, Row> => new Map(list.words.map((row) => [row.key, row]));
  const [rows, otherRows] = [byKey(one), byKey(other)];
  // Both devices come to the same keys, in the gap that either leaves when it jumps.
  let free = Math.max(first.list.nextKey, second.list.nextKey) + MIN_JUMP / 2;
  for (const row of second.list.words) {
    if (!secondMoves.has(row.key) && isTaken(other, row, one, rows.get(row.key))) secondMoves.set(row.key, free++);
  }
  for (const row of first.list.words) {
    if (!firstMoves.has(row.key) && !otherRows.has(row.key) && isTaken(one, row, other)) firstMoves.set(row.key, free++);
  }
  return [
    { saved: withMoves(first, firstMoves), moves: firstMoves },
    { saved: withMoves(second, secondMoves), moves: secondMoves },
  ];
}
