// A class's scores over its assignments.
import { csvText, csvOfRows } from '../homework/csv.js';
import type { HandIn } from '../homework/hand-in.js';
import { scoreOf, type Score } from '../homework/score.js';
import { eachTryOnce } from '../homework/tries.js';
import type { List, SchoolClass } from '../list.js';
import { workByPupil } from './pupils.js';

export interface Week {
  /** The assignment's. */
  readonly id: string;
  readonly title: string;
  readonly createdAt: number;
}

export interface TermRow {
  readonly name: string;
  readonly isListed: boolean;
  /** For each week, the scores of the pupil's hand-ins. The last is the latest, which counts. */
  readonly scores: readonly (readonly Score[])[];
}

export interface Term {
  readonly weeks: readonly Week[];
  readonly rows: readonly TermRow[];
}

export function termOf({ id, pupils }: SchoolClass, lists: readonly List[], handIns: readonly HandIn[], locale: string): Term {
  const weeks = lists
    .flatMap((list) =>
      list.assignments
        .filter(({ classId }) => classId === id)
        .map((assignment) => ({ id: assignment.id, title: assignment.title || list.title, createdAt: assignment.createdAt })),
    )
    .sort((one, other) => one.createdAt - other.createdAt || one.title.localeCompare(other.title, locale, { numeric: true }));
  const places = new Map(weeks.map((week, index) => [week.id, index]));
  const own = eachTryOnce(handIns.filter(({ gameId }) => places.has(gameId)));
  const rows = workByPupil(own, pupils, locale).map((work) => {
    const scores = weeks.map((): Score[] => []);
    for (const handIn of work.handIns) scores[places.get(handIn.gameId) ?? -1]?.push(scoreOf(handIn));
    return { name: work.name, isListed: work.isListed, scores };
  });
  return { weeks, rows };
}

export interface TermHeadings {
  readonly pupil: string;
  readonly solved: string;
  readonly played: string;
  readonly week: (week: Week) => string;
}

/** A week has two columns of numbers, since a spreadsheet takes "3/4" for a date. */
export function writeTermCsv({ weeks, rows }: Term, { pupil, solved, played, week }: TermHeadings, locale: string): string {
  const headings = [pupil, ...weeks.flatMap((one) => [`${week(one)}: ${solved}`, `${week(one)}: ${played}`])];
  const lines = rows.map(({ name, scores }) => [
    csvText(name),
    ...scores.flatMap((all) => [all.at(-1)?.solved ?? '', all.at(-1)?.played ?? '']),
  ]);
  return csvOfRows([headings.map(csvText), ...lines], locale);
}
