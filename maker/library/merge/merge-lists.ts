// Two versions of one list or class become one, and a copy where a field has two values.
import { MAX_TITLE_LENGTH } from '../../game.js';
import type { List, SchoolClass } from '../../list.js';
import type { SavedList } from '../tables.js';
import { hashOfValue, withoutWriter } from './history.js';
import type { History } from './stamps.js';
import { nextKeyApartFrom, withKeysApart, type Moves } from './keys.js';
import { mergeParts, type MergedParts, type Version } from './merge-parts.js';
import { classOfParts, fingerprint, formerOfBoth, listOfParts, partsOfClass, partsOfList } from './parts.js';

/** It is the same in every language, so that two devices make the same copy. */
const COPY_MARK = ' (2)';

const copyTitle = (title: string): string => title && title.slice(0, MAX_TITLE_LENGTH - COPY_MARK.length) + COPY_MARK;

/** Two devices that make the same copy give it the same id. */
const copyId = (id: string, content: unknown): string =>
  [hashOfValue([id, content]), hashOfValue([content, id])].map((hash) => hash.toString(36)).join('');

const versionOf = ({ list, history }: SavedList): Version => ({ parts: partsOfList(list), stamps: history?.stamps ?? {} });

const contentOf = ({ title, wordsLang, hintsLang, words, assignments }: List): string =>
  fingerprint([title, wordsLang, hintsLang, words, assignments]);

/** Whether two lists differ in nothing that she can see. */
export const isSameContent = (one: List, other: List): boolean =>
  contentOf(listOfParts(partsOfList(one), '', 0)) === contentOf(listOfParts(partsOfList(other), '', 0));

/** The copy has the assignments that differ, or else the first. Their results stay with the list itself. */
function copyOfRival(rival: List, merged: List): List {
  const kept = new Set(merged.assignments.map(fingerprint));
  const differing = rival.assignments.filter((assignment) => !kept.has(fingerprint(assignment)));
  const content = contentOf(rival);
  const assignments = (differing.length ? differing : rival.assignments.slice(0, 1)).map((assignment) => ({
    ...assignment,
    id: copyId(assignment.id, content),
    title: copyTitle(assignment.title),
  }));
  return { ...rival, id: copyId(rival.id, content), title: copyTitle(rival.title), assignments };
}

export interface MergedList {
  readonly saved: SavedList;
  /** Whether it differs from hers in anything that she can see. */
  readonly isChanged: boolean;
  readonly copy?: SavedList;
  readonly myMoves: Moves;
  readonly theirMoves: Moves;
}

/** A list that this device has not had. */
export function arrived(saved: SavedList): SavedList {
  return { ...withoutWriter(saved), list: { ...saved.list, nextKey: nextKeyApartFrom(saved.list.nextKey) } };
}

function mergeVersions(first: SavedList, second: SavedList, hasResults: (assignmentId: string) => boolean): MergedParts {
  const mergeKeeping = (stays: (id: string) => boolean): MergedParts =>
    mergeParts(
      versionOf(first),
      versionOf(second),
      (path) => path.startsWith('assignments/') && stays(path.slice('assignments/'.length)),
    );
  const merged = mergeKeeping(hasResults);
  // Each device deleted what the other kept, and the words need an assignment to be seen.
  return merged.parts.groups.assignments?.size ? merged : mergeKeeping((id) => id === first.list.assignments[0]?.id);
}

/** Where a field has two values, the list that was edited later keeps its own. An assignment with results is never deleted. */
export function mergeLists(mine: SavedList, theirs: SavedList, hasResults: (assignmentId: string) => boolean): MergedList {
  const isMineFirst =
    mine.editedAt === theirs.editedAt ? contentOf(mine.list) >= contentOf(theirs.list) : mine.editedAt > theirs.editedAt;
  const [first, second] = isMineFirst ? withKeysApart(mine, theirs) : withKeysApart(theirs, mine);
  const { parts, stamps, rival } = mergeVersions(first.saved, second.saved, hasResults);
  const highest = [...first.moves.values(), ...second.moves.values()].reduce((one, other) => Math.max(one, other + 1), 0);
  const hasRoom = highest <= mine.list.nextKey;
  const nextKey = nextKeyApartFrom(hasRoom ? theirs.list.nextKey : Math.max(highest, theirs.list.nextKey), mine.list.nextKey);
  const list = { ...listOfParts(parts, mine.list.id, nextKey), ...formerOfBoth(second.saved.list, first.saved.list) };
  const movedKeys = { ...second.saved.history?.movedKeys, ...first.saved.history?.movedKeys };
  const history: History = { writer: mine.history?.writer, stamps, ...(Object.keys(movedKeys).length > 0 && { movedKeys }) };
  return {
    saved: { list, editedAt: first.saved.editedAt, history },
    isChanged: !isSameContent(list, mine.list),
    copy: rival && { list: copyOfRival(listOfParts(rival, list.id, nextKey), list), editedAt: second.saved.editedAt },
    myMoves: (isMineFirst ? first : second).moves,
    theirMoves: (isMineFirst ? second : first).moves,
  };
}

/** The merged class, and then its copy if it was given two names. */
export function mergeClasses(mine: SchoolClass, theirs: SchoolClass): SchoolClass[] {
  const classVersion = (each: SchoolClass): Version => ({ parts: partsOfClass(each), stamps: each.history?.stamps ?? {} });
  const isMineFirst = fingerprint([mine.name, mine.pupils]) >= fingerprint([theirs.name, theirs.pupils]);
  const [first, second] = isMineFirst ? [mine, theirs] : [theirs, mine];
  const { parts, stamps, rival } = mergeParts(classVersion(first), classVersion(second));
  const merged = { ...classOfParts(parts, mine.id), history: { writer: mine.history?.writer, stamps } };
  const other = rival && classOfParts(rival, mine.id);
  return other && other.name !== merged.name ? [merged, { ...other, id: copyId(mine.id, other) }] : [merged];
}
