// The edits of a game. Each finds its rows by key, since another tab may have moved them.
import type { Word } from 'hangman-elements';
import { withWords, type Change, type Game, type Row } from '../../game.js';

export type Cell = 'text' | 'hint' | 'category' | 'image';

export const set =
  (fields: Partial<Game>): Change =>
  (game) => ({ ...game, ...fields });

const eachRow =
  (change: (row: Row) => Row): Change =>
  (game) => ({ ...game, words: game.words.map(change) });

/** An empty cell is left out of the row, but for the word itself. */
export function withCell(row: Row, cell: Cell, value: string = ''): Row {
  const changed = { ...row, [cell]: value };
  if (!value && cell !== 'text') Reflect.deleteProperty(changed, cell);
  return changed;
}

export const setCell = (key: number, cell: Cell, value: string): Change =>
  eachRow((row) => (row.key === key ? withCell(row, cell, value) : row));

export const addRow: Change = (game) => withWords(game, [{ text: '' }]);

export const removeRow =
  (key: number): Change =>
  (game) => ({ ...game, words: game.words.filter((row) => row.key !== key) });

/** A row with no hint stays as it is, or it would lose its word. */
export const swapWordAndHint: Change = eachRow((row) =>
  row.hint?.trim() ? withCell({ ...row, text: row.hint }, 'hint', row.text) : row,
);

/** Leaves each picture that a row has already. */
export const addPictures = (pictureFor: (word: Word) => string | undefined): Change =>
  eachRow((row) => (row.image ? row : withCell(row, 'image', pictureFor(row))));

export interface List {
  readonly words: readonly Word[];
  /** The language that the list names. */
  readonly locale?: string;
}

/** The rows that an earlier reading of the same list made. */
export interface Batch {
  readonly firstKey: number;
  readonly words: readonly Word[];
}

/**
 * Adds a list, in place of `batch` if there is one. A word that stays keeps its key, and so does one that was corrected.
 * The list's language is taken unless the game has other words.
 */
export const addList =
  ({ words, locale }: List, batch?: Batch): Change =>
  (game) => {
    const earlier = new Set(batch?.words.map(({ text }) => text));
    const isReplaced = ({ key, text }: Row): boolean => !!batch && key >= batch.firstKey && earlier.has(text);
    const replaced = game.words.filter(isReplaced);
    const others = game.words.filter((row) => !isReplaced(row));
    const keys = new Map(replaced.map(({ text, key }) => [text, key]));
    const texts = new Set(words.map(({ text }) => text));
    const gone = replaced.filter(({ text }) => !texts.has(text));
    const isCorrection = gone.length === 1 && replaced.length === words.length;
    const correctedKey = isCorrection ? gone[0]?.key : undefined;

    let { nextKey } = game;
    const rows = words.map((word) => ({ ...word, key: keys.get(word.text) ?? correctedKey ?? nextKey++ }));
    const wordsLang = locale && !others.length ? locale : game.wordsLang;
    return { ...game, words: [...others, ...rows], nextKey, wordsLang };
  };
