// Which pupil a hand-in's name means. A hand-in is never rewritten, so every join can be undone.
import { nameKey } from 'hangman-elements';
import type { HandIn } from '../homework/hand-in.js';
import type { Pupil, SchoolClass } from '../list.js';

export const tidyName = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim();

export interface PupilWork {
  /** As the class list has it, or else as it was first handed in. */
  readonly name: string;
  readonly isListed: boolean;
  /** The earliest comes first. */
  readonly handIns: readonly HandIn[];
}

/** Every pupil of the class and every other name that was handed in, in the order of `locale`. */
export function workByPupil(handIns: readonly HandIn[], pupils: readonly Pupil[], locale: string): PupilWork[] {
  const all = pupils.map(({ name }) => ({ name, isListed: true, handIns: [] as HandIn[] }));
  const byKey = new Map(all.map((work) => [nameKey(work.name), work]));
  all.forEach((work, index) => {
    for (const other of pupils[index]?.otherNames ?? []) if (!byKey.has(nameKey(other))) byKey.set(nameKey(other), work);
  });
  for (const handIn of [...handIns].sort((one, other) => one.at - other.at)) {
    const key = nameKey(handIn.name);
    const work = byKey.get(key) ?? { name: tidyName(handIn.name), isListed: false, handIns: [] };
    if (!byKey.has(key)) all.push(work);
    byKey.set(key, work);
    work.handIns.push(handIn);
  }
  const collator = new Intl.Collator(locale, { numeric: true });
  return all.sort((one, other) => collator.compare(one.name, other.name));
}

/** The class without `spelling` as anyone's other name. */
export function withoutSpelling(schoolClass: SchoolClass, spelling: string): SchoolClass {
  const pupils = schoolClass.pupils.map(({ name, otherNames = [] }) => {
    const kept = otherNames.filter((other) => nameKey(other) !== nameKey(spelling));
    return kept.length ? { name, otherNames: kept } : { name };
  });
  return { ...schoolClass, pupils };
}

/** The class in which `spelling` means the pupil called `name`. */
export function withSpelling(schoolClass: SchoolClass, spelling: string, name: string): SchoolClass {
  const pupils = withoutSpelling(schoolClass, spelling).pupils.map((pupil) =>
    pupil.name === name ? { name, otherNames: [...(pupil.otherNames ?? []), spelling] } : pupil,
  );
  return { ...schoolClass, pupils };
}

/** The class with a new list of names. A pupil who stays keeps the spellings that are not now names of their own. */
export function withNames(schoolClass: SchoolClass, names: readonly string[]): SchoolClass {
  const old = new Map(schoolClass.pupils.map((pupil) => [nameKey(pupil.name), pupil]));
  const byKey = new Map(names.map((name) => [nameKey(name), name]));
  const pupils = [...byKey].map(([key, name]) => {
    const otherNames = old.get(key)?.otherNames?.filter((other) => !byKey.has(nameKey(other)));
    return otherNames?.length ? { name, otherNames } : { name };
  });
  return { ...schoolClass, pupils };
}
