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
  return {
    before: before.words.map((row, index) => ({ row, index })).filter(({ row }) => differs(row, rowsAfter.get(row.key))),
    after: after.words.filter((row) => differs(row, rowsBefore.get(row.key))),
    wordsLang: { before: before.wordsLang, after: after.wordsLang },
  };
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
    const words = game.words.flatMap((row) => {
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
    return { ...game, words, wordsLang };
  };
}
