// Between a session and the progress that a platform keeps of it.
import { Session, WordList, type Guess, type HangmanGame } from 'hangman-elements';
import type { Game } from '../game.js';
import { sessionOptions } from '../rules.js';
import type { Progress } from './progress.js';

const MARKS: Readonly<Record<Guess['kind'], string>> = { letter: '', word: '=', reveal: '+' };

export function progressOf(session: Session, seed: string): Progress {
  const saved = session.game?.save();
  const { results, round } = session.state;
  const current = round?.status === 'playing' ? saved : undefined;
  return {
    seed,
    results: results.map(({ won }) => won),
    moves: current?.guesses.map(({ kind, text }) => MARKS[kind] + text.replace(/\s+/g, ' ')) ?? [],
    elapsed: current?.elapsed ?? 0,
  };
}

function replay(round: HangmanGame, move: string): void {
  if (move.startsWith(MARKS.word)) round.solve(move.slice(1));
  else if (move.startsWith(MARKS.reveal)) round.revealLetter();
  else round.guess(move);
}

/** A lesson's session at a pupil's place. The seed deals the same words, and reveals the same letters, again. */
export async function sessionAt(game: Game, { seed, results, moves, elapsed }: Progress): Promise<Session> {
  let timeSpent = 0;
  const now = (): number => Date.now() + timeSpent;
  const session = new Session(new WordList(game.words, { locale: game.wordsLang, seed }), { ...sessionOptions(game), seed, now });
  for (const won of results) {
    const round = await session.next();
    if (won) round.solve(round.save().word.text);
    else round.giveUp();
  }
  const round = await session.next();
  for (const move of moves) replay(round, move);
  timeSpent = elapsed;
  return session;
}
