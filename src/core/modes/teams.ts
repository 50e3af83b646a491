// The rules of a class that plays in teams. Turns and points follow from the rounds' moves, so nothing else is stored.
import { setUpRound } from '../game/round.js';
import { isLetter } from '../game/spell.js';
import type { Guess, SavedGame } from '../game/types.js';

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;
export const MAX_WORDS = 120;
/** About a lesson's worth, and a fair number for 2, 3, 4 or 6 teams. */
export const DEFAULT_WORDS = 12;
export const FINISH_BONUS = 3;

/** One guess, and what it earned. Teams count from 0. */
export interface Turn {
  readonly team: number;
  readonly points: number;
}

export interface Tally {
  readonly totals: readonly number[];
  /** The guesses at the last word. */
  readonly turns: readonly Turn[];
  /** Who guesses next at that word. */
  readonly turn: number;
}

export interface Place {
  readonly team: number;
  readonly points: number;
  /** From 1. Teams with equal points share one. */
  readonly rank: number;
}

/** The most words, up to `limit`, of which each team starts as many. A list too short for that is played whole. */
export function fairTotal(teams: number, limit: number): number {
  return limit < teams ? limit : limit - (limit % teams);
}

/** The lengths that a game may have: each fair one, and the whole list. */
export function allowedTotals(teams: number, available: number): number[] {
  const totals = Array.from({ length: available }, (_, index) => index + 1);
  return totals.filter((total) => total % teams === 0 || total === available);
}

/** A letter that was given away is no team's guess. */
const isGuess = ({ kind }: Guess): boolean => kind !== 'reveal';

/** A word that was skipped before any guess. It does not use up its team's start. */
export function isPassedOver({ gaveUp, guesses }: SavedGame): boolean {
  return gaveUp && !guesses.some(isGuess);
}

/** Every word is scored again after each move, and only the last has changed. */
const scored = new WeakMap<readonly Guess[], readonly number[]>();

function pointsOf({ word, options, guesses }: SavedGame): readonly number[] {
  const known = scored.get(guesses);
  if (known) return known;
  const { characters } = setUpRound(word, options);
  const isTiles = options.activity === 'tiles';
  let hidden = isTiles ? characters.filter(isLetter).map(({ text }) => text) : characters.flatMap(({ keys }) => keys);
  const points = guesses.flatMap((move) => {
    const before = hidden.length;
    // A letter is found in all its places, but a tile fills only one.
    const left = isTiles ? hidden.slice(1) : hidden.filter((key) => key !== move.text);
    if (move.outcome === 'hit') hidden = move.kind === 'word' ? [] : left;
    return isGuess(move) ? before - hidden.length + (hidden.length ? 0 : FINISH_BONUS) : [];
  });
  scored.set(guesses, points);
  return points;
}

/** Teams start the words in rotation, and the turn passes after every guess, right or wrong. */
export function tallyOf(games: readonly SavedGame[], teams: number): Tally {
  const totals = Array.from({ length: teams }, () => 0);
  let started = 0;
  let turns: Turn[] = [];
  let turn = 0;
  for (const game of games) {
    turns = pointsOf(game).map((points, index) => ({ team: (started + index) % teams, points }));
    turn = (started + turns.length) % teams;
    for (const { team, points } of turns) totals[team] = (totals[team] ?? 0) + points;
    if (!isPassedOver(game)) started++;
  }
  return { totals, turns, turn };
}

/** Best first. */
export function placesOf(totals: readonly number[]): Place[] {
  const places = totals.map((points, team) => ({ team, points, rank: 1 + totals.filter((other) => other > points).length }));
  return places.sort((one, other) => one.rank - other.rank);
}
