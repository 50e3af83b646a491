// A store for `autosave` over `cmi.suspend_data`, which is too small for a saved session and so holds only its `Progress`.
import {
  HangmanGame,
  WordList,
  type Guess,
  type SavedSession,
  type Session,
  type StringStore,
  type Word,
} from 'hangman-elements';
import type { Game } from '../game.js';
import { isKnown, toRepeat } from '../learn/mode.js';
import { roundsOf, sessionOptions, wordsOf } from '../rules.js';
import type { Progress } from './progress.js';

const MARKS: Readonly<Record<Guess['kind'], string>> = { letter: '', word: '=', reveal: '+' };

function progressOf(session: Session, seed: string): Progress {
  const { results, round } = session.state;
  const current = round?.status === 'playing' ? session.game?.save() : undefined;
  return {
    seed,
    results: results.map((result) => (session.mode.name === 'learn' ? isKnown(result) : result.won)),
    moves: current?.guesses.map(({ kind, text }) => MARKS[kind] + text.replace(/\s+/g, ' ')) ?? [],
    elapsed: current?.elapsed ?? 0,
  };
}

/** The seed gives the words in their order, and the letters that were revealed. */
function savedSessionOf(game: Game, { seed, results, moves, elapsed }: Progress, owner?: string): SavedSession {
  const options = { ...sessionOptions(game), seed, owner };
  const list = new WordList(wordsOf(game), { locale: game.wordsLang, seed });
  const played: SavedSession['played'][number][] = [];
  // Only Learn goes on once each word has been asked, with those that were missed.
  const nextWord = (): Word => {
    const [missed] = played.length < roundsOf(game) ? [] : toRepeat(played.map((one) => ({ ...one, id: one.word.id })));
    return (missed !== undefined && wordsOf(game).find(({ id }) => id === missed)) || list.next();
  };
  for (const won of results) played.push({ word: nextWord(), won, misses: 0, seconds: 0, tries: [] });
  // Suspend data lacks the moves' outcomes, which a saved round needs, so a round that no session watches judges them.
  const judge = new HangmanGame(nextWord(), { ...options, now: (): number => 0 });
  for (const move of moves) {
    if (move.startsWith(MARKS.word)) judge.solve(move.slice(1));
    else if (move.startsWith(MARKS.reveal)) judge.revealLetter();
    else judge.guess(move);
  }
  const round = { id: `${seed}-${played.length}`, opening: 0, game: { ...judge.save(), elapsed } };
  return { version: 2, options, played, earlier: 0, elapsed, round: judge.state.status === 'playing' ? round : undefined };
}

/** Opens at `progress`. The platform is not read again, since no other tab shares this visit. */
export function suspendStore(game: Game, session: Session, progress: Progress, write: (progress: Progress) => void): StringStore {
  let text: string | null = JSON.stringify(savedSessionOf(game, progress, session.owner));
  return {
    getItem: () => text,
    setItem(_, saved): void {
      text = saved;
      write(progressOf(session, progress.seed));
    },
    removeItem: () => void (text = null),
  };
}
