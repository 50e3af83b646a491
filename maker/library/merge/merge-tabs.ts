// Two tabs start from one game, so what each did is known without a stored history.
import type { Game, Row } from '../../game.js';
import { gameOf, listOf } from '../../list.js';
import { recordEdit } from './history.js';
import { mergeParts, type Version } from './merge-parts.js';
import { formerOfBoth, listOfParts, partsOfList } from './parts.js';

/** This tab's new rows count on after the other's. A word that both added is added once. */
function afterRowsOf(stored: Game, base: Game, mine: Game): Game {
  const shift = Math.max(0, stored.nextKey - base.nextKey);
  const added = new Set(stored.words.filter(({ key }) => key >= base.nextKey).map(({ text }) => text));
  const isAdded = ({ key, text, ...details }: Row): boolean =>
    key >= base.nextKey && !!text && added.has(text) && !Object.keys(details).length;
  const shifted = (row: Row): Row => (row.key < base.nextKey ? row : { ...row, key: row.key + shift });
  const words = mine.words.filter((row) => !isAdded(row)).map(shifted);
  return { ...mine, words, former: mine.former?.map(shifted), nextKey: mine.nextKey + shift };
}

/** What this tab did to `base`, done to the stored game. In a field that both changed, what she has just typed stays. */
export function mergeTabs(base: Game, mine: Game, stored: Game): Game {
  const versionOf = (game: Game): Version => {
    const list = listOf(game, 0);
    return { parts: partsOfList(list), stamps: recordEdit(undefined, listOf(base, 0), list).stamps };
  };
  const own = afterRowsOf(stored, base, mine);
  const { parts } = mergeParts(versionOf(own), versionOf(stored));
  const list = { ...listOfParts(parts, stored.id, Math.max(own.nextKey, stored.nextKey)), ...formerOfBoth(stored, own) };
  const [assignment] = list.assignments;
  return assignment ? gameOf(list, assignment) : mine;
}
