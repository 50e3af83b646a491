import type { GameState } from '../game/types.js';

const DAY_MS = 86_400_000;
/** Day 0. It fixes which word each date gets, so it must never change. */
const FIRST_DAY = Date.UTC(2026, 0, 1);

/** Counts calendar dates, not hours, so that a clock change skips or repeats no day. */
export function dayNumber(now: Date): number {
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - FIRST_DAY) / DAY_MS;
}

export function msUntilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** A day's result with no letter in it: `Hangman 2026-03-01 🟩❌🟩 🎉 6/7`. */
export function shareLine(title: string, day: number, { status, guesses, lives, maxLives }: GameState): string {
  const date = new Date(FIRST_DAY + day * DAY_MS).toISOString().slice(0, 10);
  const moves = guesses.map(({ outcome }) => (outcome === 'hit' ? '🟩' : '❌')).join('');
  return `${title} ${date} ${moves} ${status === 'won' ? '🎉' : '💔'} ${lives}/${maxLives}`;
}
