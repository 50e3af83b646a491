// The edits of a game. Each finds its rows by key, since another tab may have moved them.
import { readNotation, type Word } from 'hangman-elements';
import { withWords, type Change, type Game, type Row } from '../../game.js';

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
export const swapWordAndHint: Change = eachRow((row) => {
  if (!row.hint?.trim()) return row;
  const hint = [row.text, ...(row.accept ?? [])].join(' / ');
  return withNotation(withCell(withCell({ ...row, text: row.hint }, 'accept'), 'hint', hint));
});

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
