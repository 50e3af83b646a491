// The one rule for a saved session whose list has been edited.
import { HangmanGame } from '../game/hangman-game.js';
import type { Played, SavedSession } from '../modes/saved-session.js';
import type { Session } from '../modes/session.js';
import { toWord, type Word, type WordSource } from '../word.js';
import { isWordList } from '../words/word-pool.js';

/** `list` is the fingerprint of the list that the session was saved with, which spares reading a large one that has not changed. */
export type StoredSession = SavedSession & { readonly list?: number };

type Finder = (word: Word) => Word | undefined;

/** Finds a word as the list has it today: by its id, or by its text where it or the list has no id. */
function finderIn(list: Iterable<Word>): Finder {
  const byId = new Map<unknown, Word>();
  const byText = new Map<string, Word>();
  for (const word of list) {
    if (word.id !== undefined) byId.set(word.id, word);
    if (!byText.has(word.text)) byText.set(word.text, word);
  }
  return ({ id, text }) => (id !== undefined && byId.size ? byId.get(id) : byText.get(text));
}

function holds(find: Finder, words: readonly Word[]): boolean {
  const found = words.filter(find);
  // Ids that all have other words now, as when each line was typed over, belong to another list.
  if (words.length > 2 && words.every((word) => find(word)?.text !== word.text)) return false;
  return found.some(({ id }) => id !== undefined) || found.length * 2 >= words.length;
}

/** Whether a source is the list that these words came from, perhaps edited: it has one of their ids, or half of their texts. */
export const isSameList = (words: readonly Word[], source: WordSource): boolean =>
  !isWordList(source) || holds(finderIn(source), words);

/**
 * The save as it goes on with today's list, or `undefined` if that is another list. Each word takes its present spelling and clues.
 * A result is dropped only if its id is gone, since a text that is gone may just have been corrected.
 */
export function fitToList(saved: StoredSession, source: WordSource): SavedSession | undefined {
  if (!isWordList(source) || saved.list === source.fingerprint) return saved;
  const { round } = saved;
  const game = round && HangmanGame.restore(round.game, { now: () => 0 });
  const isPlaying = game?.state.status === 'playing';
  const onShow = toWord(round?.game.word);
  const find = finderIn(source);
  if (!holds(find, [...saved.played.map(({ word }) => word), ...(round ? [onShow] : [])])) return undefined;

  const today = (word: Word): Word | undefined => find(word) ?? (word.id === undefined ? word : undefined);
  const played = saved.played.flatMap((result) => {
    const word = today(result.word);
    return word ? { ...result, word } : [];
  });
  const fitted = { ...saved, played, practice: saved.practice?.flatMap((word) => today(word) ?? []), round: undefined };
  const word = isPlaying ? find(onShow) : today(onShow);
  if (!round || !word) return fitted;
  if (word.text === onShow.text) return { ...fitted, round: { ...round, game: { ...round.game, word } } };
  if (!isPlaying) return withLastResult(fitted, round);
  // The moves were made on another spelling, so a corrected word starts afresh.
  return { ...fitted, round: { ...round, opening: 0, game: new HangmanGame(word, round.game.options).save() } };
}

function endedGame({ word, won, round }: Played, options: SavedSession['options']): HangmanGame {
  if (round?.word.text === word.text) return HangmanGame.restore({ ...round, word }, { now: () => 0 });
  const game = new HangmanGame(word, options);
  if (won) game.solve(word.text);
  else game.giveUp();
  return game;
}

/** Puts the last result on show, in the place of a round that no longer fits. */
export function withLastResult(saved: SavedSession, label: SavedSession['round']): SavedSession {
  const last = saved.played.at(-1);
  return { ...saved, round: last && label && { ...label, opening: 0, game: endedGame(last, saved.options).save() } };
}

/** Resumes a session from a save of its list, or of an earlier edition. False for another list. Throws if the save is damaged. */
export function resumeFitted(session: Session, saved: StoredSession): boolean {
  const fitted = fitToList(saved, session.source);
  if (!fitted) return false;
  session.resume(fitted);
  // A series that the edit has completed still needs a round on show, or a view would start it again.
  const { round, number, total = Infinity, finished } = session.state;
  if (round ? round.status === 'playing' && number > total : finished) session.resume(withLastResult(fitted, saved.round));
  return true;
}
