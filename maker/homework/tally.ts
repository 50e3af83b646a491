// From a game's hand-ins to what the teacher wants to know.
import { newGameId, type Game, type Row } from '../game.js';
import type { HandIn, WordResult } from './hand-in.js';

export interface Attempt {
  readonly handIn: HandIn;
  /** Of the words that were played, even those that the game has since lost. */
  readonly solved: number;
  readonly played: number;
  /** Its place in time among the hand-ins with this name, from 1, and how many those are. */
  readonly number: number;
  readonly total: number;
  /** One for each column. */
  readonly cells: readonly (WordResult | undefined)[];
}

export interface Column {
  readonly row: Row;
  readonly played: number;
  readonly missed: number;
  readonly misses: number;
}

export interface Tally {
  /** By name, then by time. */
  readonly attempts: readonly Attempt[];
  /** The game's words that someone played, in the game's order. */
  readonly columns: readonly Column[];
  /** The words that someone missed, the most often missed first. */
  readonly mostMissed: readonly Column[];
  readonly hasRemovedWords: boolean;
}

/** A word that came up twice is solved only if it was solved each time. */
function resultsByKey({ results }: HandIn): Map<number, WordResult> {
  const byKey = new Map<number, WordResult>();
  for (const { key, won, misses, tries = [] } of results) {
    const earlier = byKey.get(key) ?? { key, won: true, misses: 0 };
    const allTries = [...(earlier.tries ?? []), ...tries];
    byKey.set(key, {
      key,
      won: won && earlier.won,
      misses: misses + earlier.misses,
      ...(allTries.length > 0 && { tries: allTries }),
    });
  }
  return byKey;
}

function columnOf(row: Row, everyone: readonly Map<number, WordResult>[]): Column {
  const results = everyone.flatMap((byKey) => byKey.get(row.key) ?? []);
  return {
    row,
    played: results.length,
    missed: results.filter(({ won }) => !won).length,
    misses: results.reduce((sum, { misses }) => sum + misses, 0),
  };
}

/** Capitals and stray spaces make no new pupil, but accents do. */
function groupByName(handIns: readonly HandIn[], locale: string): HandIn[][] {
  const collator = new Intl.Collator(locale, { sensitivity: 'accent', numeric: true });
  const tidy = ({ name }: HandIn): string => name.replace(/\s+/g, ' ').trim();
  const byName = (one: HandIn, other: HandIn): number => collator.compare(tidy(one), tidy(other));
  const groups: HandIn[][] = [];
  for (const handIn of [...handIns].sort((one, other) => byName(one, other) || one.at - other.at)) {
    const group = groups.at(-1);
    if (group?.[0] && byName(group[0], handIn) === 0) group.push(handIn);
    else groups.push([handIn]);
  }
  return groups;
}

export function eachOnce(handIns: readonly HandIn[]): HandIn[] {
  return [...new Map(handIns.map((handIn) => [handIn.id, handIn])).values()];
}

/** `locale` orders the names. */
export function tally(game: Game, handIns: readonly HandIn[], locale: string): Tally {
  const own = eachOnce(handIns.filter(({ gameId }) => gameId === game.id));
  const everyone = own.map(resultsByKey);
  const rows = game.words.filter(({ text }) => text.trim());
  const columns = rows.map((row) => columnOf(row, everyone)).filter(({ played }) => played);
  const attempts = groupByName(own, locale).flatMap((group) =>
    group.map((handIn, index) => {
      const byKey = resultsByKey(handIn);
      return {
        handIn,
        solved: handIn.results.filter(({ won }) => won).length,
        played: handIn.results.length,
        number: index + 1,
        total: group.length,
        cells: columns.map(({ row }) => byKey.get(row.key)),
      };
    }),
  );
  const keys = new Set(rows.map(({ key }) => key));
  return {
    attempts,
    columns,
    mostMissed: columns
      .filter(({ missed }) => missed)
      .sort((one, other) => other.missed - one.missed || one.played - other.played || other.misses - one.misses),
    hasRemovedWords: own.some(({ results }) => results.some(({ key }) => !keys.has(key))),
  };
}

/** A new game with the old one's settings, and each missed word with its hint and picture. */
export function gameOfMissedWords(game: Game, { mostMissed }: Tally, title: string): Game {
  return { ...game, id: newGameId(), title, rounds: 'all', words: mostMissed.map(({ row }) => row) };
}
