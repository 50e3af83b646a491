import type { Change, Game, Row } from '../../game.js';
import { cellText } from './edits.js';

const CELLS = ['text', 'hint', 'category', 'image', 'accept', 'note'] as const;

/** What one edit did to a game's words, as data that can be stored. */
export interface Edit {
  /** The rows that it removed or changed, as they were, with their places. */
  readonly before: readonly { readonly row: Row; readonly index: number }[];
  /** The rows that it added or changed. */
  readonly after: readonly Row[];
  readonly wordsLang: { readonly before: string; readonly after: string };
  readonly hintsLang?: { readonly before?: string; readonly after?: string };
  /** The keys of the rows that it kept, in their old order, if it moved any. */
  readonly order?: readonly number[];
}

/** An edit that can be undone, as it waits in the database. */
export interface KeptStep {
  readonly id: string;
  readonly gameId: string;
  readonly notice: string;
  readonly edit: Edit;
}

const byKey = (rows: readonly Row[]): Map<number, Row> => new Map(rows.map((row) => [row.key, row]));

const differs = (row: Row, other: Row | undefined): boolean =>
  !other || CELLS.some((cell) => cellText(row, cell) !== cellText(other, cell));

export function editBetween(before: Game, after: Game): Edit {
  const rowsBefore = byKey(before.words);
  const rowsAfter = byKey(after.words);
  const order = before.words.map(({ key }) => key).filter((key) => rowsAfter.has(key));
  const hasMoved = after.words.filter(({ key }) => rowsBefore.has(key)).some(({ key }, index) => key !== order[index]);
  return {
    ...(hasMoved && { order }),
    ...(before.hintsLang !== after.hintsLang && { hintsLang: { before: before.hintsLang, after: after.hintsLang } }),
    before: before.words.map((row, index) => ({ row, index })).filter(({ row }) => differs(row, rowsAfter.get(row.key))),
    after: after.words.filter((row) => differs(row, rowsBefore.get(row.key))),
    wordsLang: { before: before.wordsLang, after: after.wordsLang },
  };
}

export const isEmpty = ({ before, after, order }: Edit): boolean => !before.length && !after.length && !order;

/** The two rows, if all that an edit did was to put one word in the place of another. */
export function retypedIn({ before, after }: Edit): { old: Row; row: Row } | undefined {
  const [old, row] = [before[0]?.row, after[0]];
  if (before.length !== 1 || after.length !== 1 || !old?.text.trim() || !row?.text.trim()) return undefined;
  return old.text.trim() === row.text.trim() ? undefined : { old, row };
}

/** The rows that `order` names change places among themselves. */
function inOrder(rows: readonly Row[], order: readonly number[] = []): Row[] {
  const present = byKey(rows);
  const moved = order.flatMap((key) => present.get(key) ?? []);
  const places = new Set(moved);
  let next = 0;
  return rows.map((row) => (places.has(row) ? (moved[next++] ?? row) : row));
}

function restoreCells(row: Row, before: Row, after: Row): Row {
  const restored = { ...row };
  for (const cell of CELLS.filter((each) => cellText(row, each) === cellText(after, each))) {
    if (before[cell] === undefined) Reflect.deleteProperty(restored, cell);
    else Object.assign(restored, { [cell]: before[cell] });
  }
  return restored;
}

/** The change that takes an edit back. Whatever she has typed since, in this tab or another, stays. */
export function undoOf(edit: Edit): Change {
  const rowsBefore = byKey(edit.before.map(({ row }) => row));
  const rowsAfter = byKey(edit.after);
  return (game) => {
    const words = inOrder(game.words, edit.order).flatMap((row) => {
      const before = rowsBefore.get(row.key);
      const after = rowsAfter.get(row.key);
      if (before && after) return restoreCells(row, before, after);
      return differs(row, after) ? row : [];
    });
    const rowsNow = byKey(game.words);
    for (const { row, index } of edit.before) {
      if (!rowsAfter.has(row.key) && !rowsNow.has(row.key)) words.splice(index, 0, row);
    }
    const wordsLang = game.wordsLang === edit.wordsLang.after ? edit.wordsLang.before : game.wordsLang;
    const hints = edit.hintsLang && edit.hintsLang.after === game.hintsLang && { hintsLang: edit.hintsLang.before };
    return { ...game, words, wordsLang, ...hints };
  };
}
