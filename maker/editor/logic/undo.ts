import type { Change, Game, Row } from '../../game.js';
import { withCell } from './edits.js';

const CELLS = ['text', 'hint', 'category', 'image'] as const;

const byKey = (rows: readonly Row[]): Map<number, Row> => new Map(rows.map((row) => [row.key, row]));

/** A cell that was typed in since the edit keeps what was typed. */
function restoreCells(row: Row, before: Row, after: Row): Row {
  const edited = CELLS.filter((cell) => before[cell] !== after[cell] && row[cell] === after[cell]);
  return edited.reduce((restored, cell) => withCell(restored, cell, before[cell]), row);
}

/** The change that takes one edit of the words back, and leaves whatever was done after it, in this tab or another. */
export function undoOf(before: Game, after: Game): Change {
  return (game) => {
    const rowsBefore = byKey(before.words);
    const rowsAfter = byKey(after.words);
    const rowsNow = byKey(game.words);
    const earlier = before.words.flatMap((old) => {
      const edited = rowsAfter.get(old.key);
      const row = rowsNow.get(old.key);
      if (!edited) return row ?? old;
      return row ? restoreCells(row, old, edited) : [];
    });
    const later = game.words.filter(({ key }) => !rowsBefore.has(key) && !rowsAfter.has(key));
    const wordsLang = game.wordsLang === after.wordsLang ? before.wordsLang : game.wordsLang;
    return { ...game, words: [...earlier, ...later], wordsLang };
  };
}
