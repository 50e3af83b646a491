// The edits of a game. Each finds its rows by key, since another tab may have moved them.
import { readNotation, type Word } from 'hangman-elements';
import { withWords, type Change, type Game, type Row } from '../../game.js';
import { fingerprint } from '../../library/merge/parts.js';
import { keysFor } from './keys.js';

export type Cell = 'text' | 'hint' | 'category' | 'image' | 'accept' | 'note';

export const set =
  (fields: Partial<Game>): Change =>
  (game) => ({ ...game, ...fields });

const eachRow =
  (change: (row: Row) => Row): Change =>
  (game) => ({ ...game, words: game.words.map(change) });

/** Semicolons part her answers. Where she typed none, so do commas and slashes, unless the word has them too. */
function answersIn(value: string, word: string): string[] {
  const marks = value.includes(';') ? [';'] : Array.from(',/،、؛；').filter((mark) => !word.includes(mark));
  const answers = value.split(new RegExp(`[${marks.join('')}]`));
  return answers.map((answer) => answer.trim()).filter(Boolean);
}

export const cellText = (row: Row, cell: Cell): string => [row[cell] ?? []].flat().join('; ');

/** An empty cell is left out of the row, but for the word itself. */
export function withCell(row: Row, cell: Cell, value: string = ''): Row {
  const content = cell === 'accept' ? answersIn(value, row.text) : value;
  const changed = { ...row, [cell]: content };
  if (!content.length && cell !== 'text') Reflect.deleteProperty(changed, cell);
  return changed;
}

export const setCell = (key: number, cell: Cell, value: string): Change =>
  eachRow((row) => (row.key === key ? withCell(row, cell, value) : row));

/** Types over a row's word. `start` is the game before she began, as for `keysFor`. */
export const retypeWord =
  (key: number, text: string, start: Game): Change =>
  (game) => {
    const others = game.words.filter((row) => row.key !== key);
    if (others.length === game.words.length) return game;
    const {
      keys: [found = key],
      nextKey,
    } = keysFor([readNotation(text).text], { game, start, others });
    return { ...eachRow((row) => (row.key === key ? { ...row, text, key: found } : row))(game), nextKey };
  };

/** What the row's word says in notation joins the answers and the note that the row has. */
function withNotation(row: Row): Row {
  const { text, accept = [], note } = readNotation(row.text);
  const answers = [...new Set([...accept, ...(row.accept ?? [])])];
  const notes = [...new Set([note, row.note])].filter(Boolean);
  return withCell({ ...row, text, ...(answers.length && { accept: answers }) }, 'note', notes.join('; '));
}

export const readRowNotation = (key: number): Change => eachRow((row) => (row.key === key ? withNotation(row) : row));

export const addRow: Change = (game) => withWords(game, [{ text: '' }]);

export const removeRow =
  (key: number): Change =>
  (game) => ({ ...game, words: game.words.filter((row) => row.key !== key) });

/**
 * A row with no hint stays as it is, or it would lose its word.
 * The other answers are the old word's, so they go into the hint with it, in the notation that a second swap reads back.
 */
function swapped(row: Row): Row {
  if (!row.hint?.trim()) return row;
  const hint = [row.text, ...(row.accept ?? [])].join(' / ');
  return withNotation(withCell(withCell({ ...row, text: row.hint }, 'accept'), 'hint', hint));
}

/** The hints are other words, with keys of their own. The two languages change places too. */
export const swapWordAndHint: Change = (game) => {
  const rows = game.words.map(swapped);
  const others = rows.filter((row, index) => row === game.words[index]);
  const changed = rows.filter((row, index) => row !== game.words[index]);
  const { keys, nextKey } = keysFor(
    changed.map(({ text }) => text),
    { game, start: game, others },
  );
  const keyOf = new Map(changed.map((row, index) => [row, keys[index]]));
  const words = rows.map((row) => ({ ...row, key: keyOf.get(row) ?? row.key }));
  return { ...game, words, nextKey, wordsLang: game.hintsLang ?? game.wordsLang, hintsLang: game.wordsLang };
};

/** Leaves each picture that a row has already. */
export const addPictures = (pictureFor: (word: Word) => string | undefined): Change =>
  eachRow((row) => (row.image ? row : withCell(row, 'image', pictureFor(row))));

export interface List {
  readonly words: readonly Word[];
  /** The language that the list names. */
  readonly locale?: string;
  /** The language that it names for its hints. */
  readonly hintsLang?: string;
}

/** The rows that an earlier reading of the same list made. */
export interface Batch {
  /** The keys of the rows that the game had before the list. */
  readonly otherKeys: ReadonlySet<number>;
  readonly words: readonly Word[];
}

/** Whether the game has each word of the batch as it was read. */
export function hasBatch(game: Game, { otherKeys, words }: Batch): boolean {
  const rows = new Set(game.words.filter(({ key }) => !otherKeys.has(key)).map((row) => fingerprint({ ...row, key: undefined })));
  return words.every((word) => rows.has(fingerprint(word)));
}

/** Adds a list, in place of `batch` if there is one. The list's languages are taken unless the game has other words. */
export const addList =
  ({ words, locale, hintsLang }: List, batch?: Batch, start?: Game): Change =>
  (game) => {
    const earlier = new Set(batch?.words.map(({ text }) => text));
    const others = game.words.filter(({ key, text }) => !earlier.has(text) || batch?.otherKeys.has(key));
    const { keys, nextKey } = keysFor(
      words.map(({ text }) => text),
      { game, start: start ?? game, others },
    );
    const rows = words.map((word, index) => ({ ...word, key: keys[index] ?? 0 }));
    const languages = others.length
      ? {}
      : { wordsLang: locale ?? game.wordsLang, ...((hintsLang ?? game.hintsLang) && { hintsLang }) };
    return { ...game, words: [...others, ...rows], nextKey, ...languages };
  };
