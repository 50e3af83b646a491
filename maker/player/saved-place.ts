// A session's save with each word cut down to its row, so that it holds no image and still fits after the teacher's edits.
import { HangmanGame, Session, type SavedGame, type SavedSession, type Word } from 'hangman-elements';
import type { Game, Row } from '../game.js';
import { roundsOf, sessionOptions } from '../rules.js';

type Played = SavedSession['played'][number];

/** Finds the key of a word that was dealt from this game. */
export function keysOf({ words }: Game): (text: string) => number {
  const keys = new Map(words.map(({ text, key }) => [text, key]));
  return (text: string): number => keys.get(text) ?? -1;
}

export function savePlace(session: Session, game: Game): SavedSession {
  const keyOf = keysOf(game);
  const cut = ({ text }: Word): Row => ({ text, key: keyOf(text) });
  const saved = session.save();
  const { played, practice, round } = saved;
  return {
    ...saved,
    played: played.map((result) => ({ ...result, word: cut(result.word) })),
    practice: practice?.map(cut),
    round: round && { ...round, game: { ...round.game, word: cut(round.game.word) } },
  };
}

function endedRound({ word, won }: Played, game: Game): SavedGame {
  const round = new HangmanGame(word, sessionOptions(game));
  if (won) round.solve(word.text);
  else round.giveUp();
  return round.save();
}

/** The round to show. A word that was corrected starts afresh, and one that was removed gives way to the last result. */
function roundToShow(saved: SavedGame, row: Row | undefined, series: Series, game: Game): SavedGame | undefined {
  const last = series.played.at(-1);
  const hasEnded = row === last?.word;
  if (row && (hasEnded || series.played.length < series.total)) {
    if (row.text === saved.word.text) return { ...saved, word: row };
    if (!hasEnded) return new HangmanGame(row, sessionOptions(game)).save();
  }
  return last && endedRound(last, game);
}

interface Series {
  readonly played: readonly Played[];
  readonly total: number;
}

function restore(saved: SavedSession, game: Game): Session | undefined {
  const rows = new Map(game.words.map((row) => [row.key, row]));
  const rowOf = (word: Word): Row | undefined => rows.get((word as Row).key);
  const hasOtherWords = saved.played.length > 1 && saved.played.every(({ word }) => rowOf(word)?.text !== word.text);
  if (!saved.round || hasOtherWords) return undefined;

  const practice = saved.practice?.flatMap((word) => rowOf(word) ?? []);
  const played = saved.played.flatMap((result) => {
    const word = rowOf(result.word);
    return word ? { ...result, word } : [];
  });
  const total = practice?.length ?? roundsOf(game);
  const shown = roundToShow(saved.round.game, rowOf(saved.round.game.word), { played, total }, game);
  const round = shown && { ...saved.round, game: shown };
  return round && Session.restore(game.words, { ...saved, options: sessionOptions(game), played, practice, round });
}

/** `undefined` if the save is damaged, or the game has none of its words any more. */
export function restorePlace(saved: SavedSession, game: Game): Session | undefined {
  try {
    return restore(saved, game);
  } catch {
    return undefined;
  }
}
