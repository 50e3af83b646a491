// What the teacher's library holds. A list has the words, and each of its assignments plays some of them in one way.
import { newGameId, type Game, type Row } from './game.js';
import type { History } from './library/merge/stamps.js';

/** What a `Game` takes from its list, and so shares with the list's other assignments. */
type Shared = 'words' | 'nextKey' | 'wordsLang' | 'former' | 'hintsLang';

/** It has its own id, and so its own link and results. */
export interface Assignment extends Omit<Game, Shared> {
  /** The keys of its rows. Without them it has every word of the list, also those that are added later. */
  readonly keys?: readonly number[];
  /** Milliseconds since 1970. It puts the term's weeks in order. */
  readonly createdAt: number;
  readonly classId?: string;
}

export interface List extends Pick<Game, Shared> {
  readonly id: string;
  readonly title: string;
  /** Never empty. */
  readonly assignments: readonly Assignment[];
}

export interface Pupil {
  readonly name: string;
  /** Other spellings of the name that the teacher has joined to it. */
  readonly otherNames?: readonly string[];
}

export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly Pupil[];
  /** The library records it at each edit. */
  readonly history?: History;
}

/** The shared fields that only the editor reads, without those that are not set. */
function editorFields({ former, hintsLang }: Pick<Game, 'former' | 'hintsLang'>): Pick<Game, 'former' | 'hintsLang'> {
  return { ...(former && { former }), ...(hintsLang && { hintsLang }) };
}

/** A game from a link, a file or an earlier release, as a list with one assignment. Both have the game's id. */
export function listOf({ words, nextKey, wordsLang, former, hintsLang, ...settings }: Game, createdAt: number): List {
  return {
    id: settings.id,
    title: '',
    words,
    nextKey,
    wordsLang,
    ...editorFields({ former, hintsLang }),
    assignments: [{ ...settings, createdAt }],
  };
}

function rowsOf({ words }: List, { keys }: Assignment): readonly Row[] {
  const own = new Set(keys);
  return keys ? words.filter(({ key }) => own.has(key)) : words;
}

/** An assignment as it is edited and handed out. */
export function gameOf(list: List, assignment: Assignment): Game {
  const game = {
    ...assignment,
    words: rowsOf(list, assignment),
    nextKey: list.nextKey,
    wordsLang: list.wordsLang,
    ...editorFields(list),
  };
  for (const field of ['keys', 'createdAt', 'classId']) Reflect.deleteProperty(game, field);
  return game;
}

/** The rows of a list after one assignment's were edited. A row that the assignment drops stays in the list. */
function withRows(all: readonly Row[], edited: readonly Row[]): Row[] {
  const keys = new Set(edited.map(({ key }) => key));
  const waiting = [...edited];
  // The edited rows take the places that they had, in their new order.
  return [...all.map((row) => (keys.has(row.key) ? (waiting.shift() ?? row) : row)), ...waiting];
}

function keysNotIn(rows: readonly Row[], keys: readonly number[]): Set<number> {
  const left = new Set(keys);
  for (const { key } of rows) left.delete(key);
  return left;
}

/**
 * Typing over a word passes through what looks like a correction, and through rows that never were words.
 * A row that the assignment drops goes back to its former text, or leaves the list if it had none.
 */
function withoutTyping(all: readonly Row[], { keys }: Assignment, { words, former }: Pick<Game, 'words' | 'former'>): Row[] {
  const dropped = keysNotIn(words, keys ?? []);
  const texts = new Map(former?.filter(({ key }) => dropped.has(key)).map(({ key, text }) => [key, text]));
  return all.flatMap((row) => {
    const text = texts.get(row.key);
    if (text === undefined) return row;
    return text ? { ...row, text } : [];
  });
}

/** A word that is typed back into an assignment keeps the cells that the list has for it. */
function withListCells(edited: readonly Row[], all: readonly Row[], { keys }: Assignment): Row[] {
  const own = new Set(keys);
  const outside = new Map(all.filter(({ key }) => !own.has(key)).map((row) => [row.key, row]));
  return edited.map((row) => ({ ...outside.get(row.key), ...row }));
}

/** The list with an edit of one of its assignments, made to that assignment's `Game`. */
export function withGame(list: List, { words, nextKey, wordsLang, former, hintsLang, ...settings }: Game): List {
  const old = list.assignments.find(({ id }) => id === settings.id);
  if (!old) return list;
  const oldKeys = rowsOf(list, old).map(({ key }) => key);
  const dropped = keysNotIn(words, oldKeys);
  // A word that another assignment has picked stays in the list, so this one can no longer be the whole of it.
  const hasOwnRows = !!old.keys || list.assignments.some((other) => other.keys?.some((key) => dropped.has(key)));
  const keys = hasOwnRows ? words.map(({ key }) => key) : undefined;
  const assignment: Assignment = {
    ...settings,
    createdAt: old.createdAt,
    ...(old.classId && { classId: old.classId }),
    ...(keys && { keys }),
  };
  return {
    ...list,
    ...(list.hintsLang && { hintsLang }),
    ...editorFields({ former, hintsLang }),
    words: keys ? withRows(withoutTyping(list.words, old, { words, former }), withListCells(words, list.words, old)) : words,
    nextKey: Math.max(nextKey, list.nextKey),
    wordsLang,
    assignments: list.assignments.map((other) => (other === old ? assignment : other)),
  };
}

/** A new assignment with the settings of another, but for `changes`. */
export function newAssignment(like: Assignment, changes: Partial<Assignment>): Assignment {
  return { ...like, id: newGameId(), createdAt: Date.now(), ...changes };
}
