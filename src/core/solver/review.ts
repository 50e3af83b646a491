import { keyboardOf } from '../game/keyboard.js';
import { hiddenSlot } from '../game/guess.js';
import { livesSpent } from '../game/round.js';
import type { GameState, Guess, Key, Slot } from '../game/types.js';
import type { Solver } from './solver.js';

export interface ReviewedGuess {
  readonly guess: Guess;
  /** What the solver would have tried in its place, knowing no more than the player did. */
  readonly suggestion: Pick<Guess, 'text' | 'outcome'>;
}

/** Goes through a round that is over, guess by guess. */
export function review(solver: Solver, end: GameState): ReviewedGuess[] {
  const keyboard = keyboardOf(end);
  const needed = end.slots.map(({ state, text = '' }) => (state === 'plain' ? [] : keyboard.keysOf(text)));

  return end.guesses.flatMap((guess, index): ReviewedGuess[] => {
    if (guess.kind === 'reveal') return [];
    const [made, toCome] = [end.guesses.slice(0, index), end.guesses.slice(index)];
    const keys = end.keys.map((key): Key =>
      toCome.some(({ text, kind }) => kind !== 'word' && text === key.letter) ? { ...key, state: 'unused' } : key,
    );
    const used = keys.flatMap(({ letter, state }) => (state === 'unused' ? [] : letter));
    const slots = end.slots.map((slot, place): Slot =>
      needed[place]?.every((key) => used.includes(key)) ? slot : hiddenSlot(slot.text ?? '', keyboard, used),
    );
    const text = solver.suggest({
      ...end,
      status: 'playing',
      slots,
      keys,
      guesses: made,
      lives: end.maxLives - livesSpent(made, end.costs),
      pattern: '',
      answer: undefined,
    });
    return [{ guess, suggestion: { text, outcome: needed.flat().includes(text) ? 'hit' : 'miss' } }];
  });
}
