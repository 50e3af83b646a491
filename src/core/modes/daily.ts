import type { GameState } from '../game/types.js';
import type { WordQuery, WordSource } from '../word.js';
import { needWordList } from '../words/word-pool.js';
import type { Deal, Mode } from './mode.js';

const DAY_MS = 86_400_000;
/** Day 0. It fixes which word each date gets, so it must never change. */
const FIRST_DAY = Date.UTC(2026, 0, 1);

/** Counts calendar dates, not hours, so that a clock change skips or repeats no day. */
export function dayNumber(now: Date): number {
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - FIRST_DAY) / DAY_MS;
}

/** One word for each local date, the same for everyone. */
export function daily(source: WordSource, query: WordQuery = {}, now: () => number = Date.now): Mode {
  const list = needWordList(source, 'daily', '');
  const today = (): number => dayNumber(new Date(now()));
  // A date that went back by one, on a journey west, is not played again.
  const isToday = (day: number): boolean => day === today() || day === today() + 1;
  return {
    name: 'daily',
    deal(): Deal {
      const day = today();
      return { word: list.nth(day, query), day };
    },
    hasNext: (day: number): boolean => !isToday(day),
    isCurrent(day: number, { status, guesses }: GameState): boolean {
      const wasBegunYesterday = day === today() - 1 && status === 'playing' && guesses.length > 0;
      return isToday(day) || wasBegunYesterday;
    },
  };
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
