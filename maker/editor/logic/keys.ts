// Which key a word gets. Results are filed by key, so a word keeps its key and never passes it to another word.
import { MAX_FORMER_WORDS, MAX_WORD_LENGTH, type Change, type FormerWord, type Game, type Row } from '../../game.js';
import { bare, isTypoFix, shortenings } from './typo.js';

const spelling = (text: string): string => text.trim().normalize();

const keysOf = (rows: readonly FormerWord[]): Set<number> => new Set(rows.map(({ key }) => key));

function indexBy<Item>(items: readonly Item[], namesOf: (item: Item) => readonly string[]): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const name of namesOf(item)) {
      const named = index.get(name);
      if (named) named.push(item);
      else index.set(name, [item]);
    }
  }
  return index;
}

/** Gives the words of `pool` that a text could be. */
type Finder = (pool: readonly FormerWord[]) => (text: string) => readonly FormerWord[];

const sameSpelling: Finder = (pool) => {
  const index = indexBy(pool, ({ text }) => [spelling(text)]);
  return (text) => index.get(spelling(text)) ?? [];
};

const corrected: Finder = (pool) => {
  const bareOf = (text: string): string => bare(text.slice(0, MAX_WORD_LENGTH));
  const index = indexBy(pool, ({ text }) => shortenings(bareOf(text)));
  return (text) => {
    const word = bareOf(text);
    return shortenings(word)
      .flatMap((name) => index.get(name) ?? [])
      .filter((old) => isTypoFix(bareOf(old.text), word));
  };
};

const anyWord: Finder = (pool) => () => pool;

interface Replacement {
  readonly game: Game;
  /** The game before she began to type. Only it is compared with, so the keys that she pressed on the way decide nothing. */
  readonly start: Game;
  /** The rows of `game` that stay beside the new texts. */
  readonly others: readonly Row[];
}

/** A key for each text that takes the place of a game's rows. */
export function keysFor(texts: readonly string[], { game, start, others }: Replacement): { keys: number[]; nextKey: number } {
  const taken = keysOf(others);
  const known = [...start.words, ...(start.former ?? []).filter(({ text }) => text.trim()).reverse()];
  // These were made while she typed, so nothing is filed under them yet.
  const unsettled = game.words.filter(({ key }) => key >= start.nextKey);
  const rounds = [
    [sameSpelling, known],
    [corrected, known],
    [sameSpelling, unsettled],
    [anyWord, unsettled],
  ] as const;
  const keys = texts.map((): number | undefined => undefined);
  for (const [finder, pool] of rounds) {
    const free = pool.filter(({ key }) => !taken.has(key));
    if (!free.length || !keys.includes(undefined)) continue;
    const find = finder(free);
    texts.forEach((text, index) => {
      const key = (keys[index] ??= find(text).find((word) => !taken.has(word.key))?.key);
      if (key !== undefined) taken.add(key);
    });
  }
  let { nextKey } = game;
  return { keys: keys.map((key) => key ?? nextKey++), nextKey };
}

/** Makes a change, and remembers the words of `start` that are then gone. A row that never was a word is noted with no text. */
export const remembering =
  (change: Change, start?: Game): Change =>
  (before) => {
    const game = change(before);
    if (game.words === before.words) return game;
    const { words, nextKey, former: earlier = [] } = start ?? before;
    const present = keysOf(game.words);
    const stale = keysOf(earlier.filter(({ text }) => !text.trim()));
    const unsettled = before.words.filter(({ key }) => key >= nextKey).map(({ key }) => ({ key, text: '' }));
    // Of two texts with one key the later counts: after `overrule`, `game` has the word as it was before she typed over it.
    const known = [...earlier, ...unsettled, ...words, ...(game.former ?? [])];
    const gone = known.filter(({ key, text }) => !present.has(key) && !stale.has(key) && text.length <= MAX_WORD_LENGTH);
    const former = [...new Map(gone.map(({ key, text }) => [key, { key, text }])).values()].slice(-MAX_FORMER_WORDS);
    return former.length || game.former ? { ...game, former } : game;
  };

/** A word that was copied to a new place before its old row was removed has moved, so the copy takes the old key. */
export function withMovedKeys(game: Game, start: Game): Game {
  if (game.words === start.words) return game;
  const present = keysOf(game.words);
  const gone = start.words.filter(({ key, text }) => !present.has(key) && text.trim());
  if (!gone.length) return game;
  const find = sameSpelling(gone);
  const earlier = new Map(start.words.map(({ key, text }) => [key, text]));
  const words = game.words.map((row) => {
    const original = earlier.get(row.key) === row.text && find(row.text).find(({ key }) => key < row.key && !present.has(key));
    if (!original) return row;
    present.add(original.key);
    return { ...row, key: original.key };
  });
  return words.some((row, index) => row !== game.words[index]) ? { ...game, words } : game;
}

/** Her own verdict on a word that she typed over `old`: it takes the key of `old` if it has another, and a new one if not. */
export const overrule =
  (old: FormerWord, key: number): Change =>
  (game) => {
    const isNew = key === old.key;
    if (!isNew && keysOf(game.words).has(old.key)) return game;
    const words = game.words.map((row) => (row.key === key ? { ...row, key: isNew ? game.nextKey : old.key } : row));
    const left = { key, text: isNew ? old.text : '' };
    return { ...game, words, nextKey: game.nextKey + Number(isNew), former: [...(game.former ?? []), left] };
  };
