// From the players of a race to its lanes, its podium and its hand-ins.
import type { Racer } from 'hangman-elements-server/client';
import type { HandIn } from '../../homework/hand-in.js';

/** One pupil, or one team. A team has its members' averages, so that its size gives it no lead. */
export interface Lane {
  readonly team?: number;
  readonly members: readonly Racer[];
  /** How many words are done, right or wrong. */
  readonly done: number;
  readonly points: number;
}

export interface Place extends Lane {
  /** From 1. Equal points share a place. */
  readonly place: number;
}

const PODIUM_PLACES = 3;

function laneOf(members: readonly Racer[], team?: number): Lane {
  const average = (figure: (racer: Racer) => number): number =>
    members.reduce((sum, racer) => sum + figure(racer), 0) / members.length;
  return { team, members, done: average(({ results }) => results.length), points: Math.round(average(({ points }) => points)) };
}

/** In the order of joining, or of the teams' numbers, so that nobody is shown as the last. */
export function lanesOf(players: readonly Racer[]): Lane[] {
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].sort((one, other) => one - other);
  if (!teams.length) return players.map((racer) => laneOf([racer]));
  const membersOf = (team: number): Racer[] => players.filter((racer) => racer.team === team);
  return teams.map((team) => laneOf(membersOf(team), team));
}

/** The first three places, but never the last place, however few there are. */
export function podiumOf(lanes: readonly Lane[]): Place[] {
  const fewest = Math.min(...lanes.map(({ points }) => points));
  return lanes
    .map((lane) => ({ ...lane, place: 1 + lanes.filter(({ points }) => points > lane.points).length }))
    .filter(({ place, points }) => points > 0 && place <= PODIUM_PLACES && (place === 1 || points > fewest))
    .sort((one, other) => one.place - other.place);
}

/** One for each pupil who finished a word. Its id is the same each time, so the library keeps it once. */
export function handInsOf(players: readonly Racer[], raceId: string, gameId: string, at: number): HandIn[] {
  return players
    .filter(({ results }) => results.length)
    .map(({ id, name, results }) => ({
      id: `${raceId}-${id}`,
      gameId,
      name,
      at,
      results: results.map(({ id: key, won, misses, tries }) => ({ key: Number(key), won, misses, tries })),
    }));
}
