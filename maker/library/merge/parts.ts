// Lists and classes in one shape, so that one history and one merge serve both.
import { MAX_FORMER_WORDS, type Row } from '../../game.js';
import type { Assignment, List, Pupil, SchoolClass } from '../../list.js';

export type Fields = Readonly<Record<string, unknown>>;

/** Items by their ids, in order. */
export type Group = ReadonlyMap<string, Fields>;

export interface Parts {
  readonly fields: Fields;
  readonly groups: Readonly<Record<string, Group>>;
}

/** The same text for equal values, whatever the order of their fields. An empty field counts as none. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value ?? '', (_, part: unknown) => {
    if (!part || typeof part !== 'object' || Array.isArray(part)) return part;
    const fields = Object.entries(part).filter(([, field]) => field !== '');
    return Object.fromEntries(fields.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** Each member of a set is a field of its own, so that two devices can each add one. */
const MEMBER = 'has:';

const memberFields = (members: readonly (string | number)[] = []): Fields =>
  Object.fromEntries(members.map((member) => [MEMBER + String(member), true]));

const membersOf = (fields: Fields): string[] =>
  Object.keys(fields).flatMap((name) => (name.startsWith(MEMBER) ? name.slice(MEMBER.length) : []));

const itemsOf = (group?: Group): Fields[] => [...(group?.values() ?? [])];

export function partsOfList({ title, wordsLang, hintsLang, words, assignments }: List): Parts {
  const fieldsOf = ({ keys, ...settings }: Assignment): Fields => ({
    ...settings,
    ...(keys && { hasKeys: true }),
    ...memberFields(keys),
  });
  return {
    fields: { title, wordsLang, hintsLang },
    groups: {
      words: new Map(words.map((row) => [String(row.key), { ...row }])),
      assignments: new Map(assignments.map((assignment) => [assignment.id, fieldsOf(assignment)])),
    },
  };
}

function assignmentOf({ hasKeys, ...fields }: Fields): Assignment {
  const settings = Object.fromEntries(Object.entries(fields).filter(([name]) => !name.startsWith(MEMBER)));
  const keys = membersOf(fields).map(Number);
  return { ...settings, ...(hasKeys === true && { keys: keys.sort((one, other) => one - other) }) } as Assignment;
}

export function listOfParts({ fields, groups }: Parts, id: string, nextKey: number): List {
  const words = itemsOf(groups.words) as unknown as Row[];
  return {
    ...(fields as Pick<List, 'title' | 'wordsLang'>),
    id,
    nextKey,
    words,
    assignments: itemsOf(groups.assignments).map(assignmentOf),
  };
}

/** The former words are only a memory, so they need no history. Those of `later` come last. */
export function formerOfBoth(earlier: Pick<List, 'former'>, later: Pick<List, 'former'>): Pick<List, 'former'> {
  const latestFirst = [...(earlier.former ?? []), ...(later.former ?? [])].reverse();
  const former = [...new Map(latestFirst.map((word) => [fingerprint(word), word])).values()].slice(0, MAX_FORMER_WORDS).reverse();
  return former.length ? { former } : {};
}

export function partsOfClass({ name, pupils }: SchoolClass): Parts {
  const items = pupils.map((pupil): [string, Fields] => [pupil.name, { name: pupil.name, ...memberFields(pupil.otherNames) }]);
  return { fields: { name }, groups: { pupils: new Map(items) } };
}

function pupilOf(fields: Fields): Pupil {
  const otherNames = membersOf(fields).sort();
  return { name: String(fields.name), ...(otherNames.length > 0 && { otherNames }) };
}

export function classOfParts({ fields, groups }: Parts, id: string): SchoolClass {
  return { id, name: String(fields.name), pupils: itemsOf(groups.pupils).map(pupilOf) };
}
