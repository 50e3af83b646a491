// From an assignment's hand-ins to what the teacher wants to know.
import { workByPupil } from '../classes/pupils.js';
import type { Game, Row } from '../game.js';
import { newAssignment, type List, type Pupil } from '../list.js';
import type { HandIn, WordResult } from './hand-in.js';
import { scoreOf, type Score } from './score.js';
import { eachTryOnce } from './tries.js';

export interface Cell {
  readonly won: boolean;
  readonly misses: number;
  /** The whole words that were wrong, in order. */
  readonly written: readonly string[];
}

export interface Attempt extends Score {
  readonly handIn: HandIn;
  /** The pupil's name on the class list, or else the hand-in's. */
  readonly name: string;
  /** Its place in time among this pupil's hand-ins, from 1, and how many those are. */
  readonly number: number;
  readonly total: number;
  /** One for each column. */
  readonly cells: readonly (Cell | undefined)[];
}

export interface Misspelling {
  readonly text: string;
  /** How many pupils wrote it. */
  readonly count: number;
}

export interface Column {
  readonly row: Row;
  readonly played: number;
  readonly missed: number;
  readonly misses: number;
  /** The commonest comes first. */
  readonly misspellings: readonly Misspelling[];
}

export interface Tally {
  /** By name, then by time. */
  readonly attempts: readonly Attempt[];
  /** The game's words that someone played, in the game's order. */
  readonly columns: readonly Column[];
  /** The words that someone missed, the most often missed first. */
  readonly mostMissed: readonly Column[];
  readonly hasRemovedWords: boolean;
  /** The class's pupils who have no hand-in. */
  readonly awaited: readonly string[];
  /** The names that were handed in and are not on the class list. */
  readonly unlisted: readonly string[];
}

const LOOSELY = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** A right try comes last. In hangman wrong letters are misses too, so their number alone does not tell it from a wrong one. */
function wrongTries({ won, misses, tries = [] }: WordResult, { text, accept = [] }: Row): readonly string[] {
  const last = tries.at(-1);
  const endsRight = won && last !== undefined && [text, ...accept].some((right) => LOOSELY.compare(last, right) === 0);
  return tries.slice(0, endsRight ? Math.min(misses, tries.length - 1) : misses);
}

/** A word that came up twice is solved only if it was solved each time. */
function cellsByKey({ results }: HandIn, rows: ReadonlyMap<number, Row>): Map<number, Cell> {
  const byKey = new Map<number, Cell>();
  for (const result of results) {
    const row = rows.get(result.key);
    if (!row) continue;
    const { won, misses, written } = byKey.get(row.key) ?? { won: true, misses: 0, written: [] };
    byKey.set(row.key, {
      won: won && result.won,
      misses: misses + result.misses,
      written: [...written, ...wrongTries(result, row)],
    });
  }
  return byKey;
}

/** `pupils` has, for each pupil, the cells of each hand-in. */
function columnOf(row: Row, pupils: readonly (readonly Map<number, Cell>[])[]): Column {
  const column = { row, played: 0, missed: 0, misses: 0 };
  const counts = new Map<string, number>();
  for (const handIns of pupils) {
    const cells = handIns.flatMap((byKey) => byKey.get(row.key) ?? []);
    for (const { won, misses } of cells) {
      column.played++;
      column.missed += Number(!won);
      column.misses += misses;
    }
    for (const text of new Set(cells.flatMap(({ written }) => written))) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const misspellings = Array.from(counts, ([text, count]) => ({ text, count })).sort((one, other) => other.count - one.count);
  return { ...column, misspellings };
}

export function eachOnce(handIns: readonly HandIn[]): HandIn[] {
  return [...new Map(handIns.map((handIn) => [handIn.id, handIn])).values()];
}

/** `locale` orders the names. `pupils` are those of the assignment's class. */
export function tally(game: Game, handIns: readonly HandIn[], locale: string, pupils: readonly Pupil[] = []): Tally {
  const own = eachTryOnce(handIns.filter(({ gameId }) => gameId === game.id));
  const rows = new Map(game.words.filter(({ text }) => text.trim()).map((row) => [row.key, row]));
  const everyone = workByPupil(own, pupils, locale);
  const cells = everyone.map((work) => work.handIns.map((handIn) => cellsByKey(handIn, rows)));
  const columns = [...rows.values()].map((row) => columnOf(row, cells)).filter(({ played }) => played);
  const attempts = everyone.flatMap((work, place) =>
    work.handIns.map((handIn, index) => ({
      handIn,
      name: work.isListed ? work.name : handIn.name,
      ...scoreOf(handIn),
      number: index + 1,
      total: work.handIns.length,
      cells: columns.map(({ row }) => cells[place]?.[index]?.get(row.key)),
    })),
  );
  return {
    attempts,
    columns,
    mostMissed: columns
      .filter(({ missed }) => missed)
      .sort((one, other) => other.missed - one.missed || one.played - other.played || other.misses - one.misses),
    hasRemovedWords: own.some(({ results }) => results.some(({ key }) => !rows.has(key))),
    awaited: everyone.filter((work) => !work.handIns.length).map(({ name }) => name),
    unlisted: everyone.filter(({ isListed }) => !isListed).map(({ name }) => name),
  };
}

/** The keys of the words that were missed in one hand-in, or else by anyone. */
export function missedKeys({ columns }: Tally, attempt?: Attempt): number[] {
  return columns
    .filter(({ missed }, index) => (attempt ? attempt.cells[index]?.won === false : missed))
    .map(({ row }) => row.key);
}

/** The list with one more assignment, which has the settings and the class of the one called `likeId`. */
export function withPractice(list: List, likeId: string, practice: { id: string; title: string; keys: readonly number[] }): List {
  const like = list.assignments.find(({ id }) => id === likeId);
  return like ? { ...list, assignments: [...list.assignments, newAssignment(like, { ...practice, rounds: 'all' })] } : list;
}
