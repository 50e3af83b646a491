import type { GameState, Session } from '../../src/index.js';
import type { Game } from '../format/game.js';
import type { Progress } from './progress.js';

export function movesOf({ guesses }: GameState): string[] {
  return guesses.map(({ kind, text }) => (kind === 'word' ? `=${text.replace(/\s+/g, ' ')}` : text));
}

/** A lesson's session at a pupil's place. The seed deals the same words again, so the summary knows which were missed. */
export async function sessionAt({ words, wordsLang, lives, rounds }: Game, { seed, results, moves }: Progress): Promise<Session> {
  const session = new Hangman.Session(new Hangman.WordList(words, { locale: wordsLang, seed }), { lives, rounds, seed });
  for (const won of results) {
    const game = await session.next();
    if (won) game.solve(game.save().word.text);
    else game.giveUp();
  }
  const game = await session.next();
  for (const move of moves) {
    if (move.startsWith('=')) game.solve(move.slice(1));
    else game.guess(move);
  }
  return session;
}
