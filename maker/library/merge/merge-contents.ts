// A whole library takes in another, in time that grows in line with their sizes.
import type { HandIn } from '../../homework/hand-in.js';
import type { SchoolClass } from '../../list.js';
import type { Contents } from '../store.js';
import type { SavedList } from '../tables.js';
import { withoutWriter } from './history.js';
import type { Moves } from './keys.js';
import { arrived, mergeClasses, mergeLists } from './merge-lists.js';

export interface MergeReport {
  /** How many assignments are new, not counting those of copies. */
  readonly games: number;
  readonly handIns: number;
  /** How many lists took in edits. */
  readonly updated: number;
  /** Whether something had two values, so that both were kept. */
  readonly keptBoth: boolean;
}

/** By the id of an assignment. */
type MovesByGame = Map<string, Moves>;

const idsIn = (saved?: SavedList): string[] => saved?.list.assignments.map(({ id }) => id) ?? [];

function rekeyed(handIn: HandIn, moves: Moves | undefined): HandIn {
  return moves
    ? { ...handIn, results: handIn.results.map((result) => ({ ...result, key: moves.get(result.key) ?? result.key })) }
    : handIn;
}

/** A result follows its row to a new key. A hand-in that both have is taken from the side whose rows stayed. */
function mergeHandIns(
  mine: readonly HandIn[],
  theirs: readonly HandIn[],
  myMoves: MovesByGame,
  theirMoves: MovesByGame,
): HandIn[] {
  const merged = new Map(mine.map((handIn) => [handIn.id, rekeyed(handIn, myMoves.get(handIn.gameId))]));
  for (const handIn of theirs) {
    if (!merged.has(handIn.id) || myMoves.has(handIn.gameId))
      merged.set(handIn.id, rekeyed(handIn, theirMoves.get(handIn.gameId)));
  }
  return [...merged.values()];
}

function mergeAllClasses(
  mine: readonly SchoolClass[],
  theirs: readonly SchoolClass[],
): { classes: SchoolClass[]; hasCopy: boolean } {
  const classes = new Map(mine.map((each) => [each.id, each]));
  let hasCopy = false;
  for (const other of theirs) {
    const own = classes.get(other.id);
    const [merged = other, copy] = own ? mergeClasses(own, other) : [withoutWriter(other)];
    classes.set(merged.id, merged);
    if (!copy || classes.has(copy.id)) continue;
    classes.set(copy.id, copy);
    hasCopy = true;
  }
  return { classes: [...classes.values()], hasCopy };
}

export function mergeContents(mine: Contents, theirs: Contents): { contents: Contents; report: MergeReport } {
  const lists = new Map(mine.lists.map((saved) => [saved.list.id, saved]));
  const owners = new Map(mine.lists.flatMap((saved) => idsIn(saved).map((id) => [id, saved.list.id] as const)));
  const withResults = new Set([...mine.handIns, ...theirs.handIns].map(({ gameId }) => gameId));
  const myMoves: MovesByGame = new Map();
  const theirMoves: MovesByGame = new Map();
  const report = { games: 0, updated: 0, keptBoth: false };

  const put = (saved: SavedList): number => {
    const { id } = saved.list;
    // An assignment is in one list only.
    const assignments = saved.list.assignments.filter((each) => (owners.get(each.id) ?? id) === id);
    const added = assignments.filter((each) => !owners.has(each.id));
    for (const each of added) owners.set(each.id, id);
    if (assignments.length) lists.set(id, { ...saved, list: { ...saved.list, assignments } });
    return added.length;
  };

  for (const other of theirs.lists) {
    // A list that was made from a link has the id of that link's assignment.
    const own =
      lists.get(other.list.id) ??
      lists.get(
        idsIn(other)
          .map((id) => owners.get(id))
          .find(Boolean) ?? '',
      );
    if (!own) {
      report.games += put(arrived(other));
      continue;
    }
    const merged = mergeLists(own, other, (id) => withResults.has(id));
    report.games += put(merged.saved);
    if (merged.isChanged) report.updated++;
    if (merged.copy && !lists.has(merged.copy.list.id) && put(merged.copy)) report.keptBoth = true;
    if (merged.myMoves.size) for (const id of idsIn(own)) myMoves.set(id, merged.myMoves);
    if (merged.theirMoves.size) for (const id of idsIn(other)) theirMoves.set(id, merged.theirMoves);
  }

  const handIns = mergeHandIns(mine.handIns, theirs.handIns, myMoves, theirMoves);
  const { classes, hasCopy } = mergeAllClasses(mine.classes, theirs.classes);
  return {
    contents: { lists: [...lists.values()], classes, handIns },
    report: { ...report, handIns: handIns.length - mine.handIns.length, keptBoth: report.keptBoth || hasCopy },
  };
}
