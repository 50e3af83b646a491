// A link or a game's file has no history. It is dated by the values that the saved list remembers.
import type { Game, Row } from '../../game.js';
import { gameOf, withGame } from '../../list.js';
import { withoutImages } from '../../outputs/link.js';
import { playableRows } from '../../rules.js';
import type { SavedList } from '../tables.js';
import { NOTHING, recordEdit } from './history.js';
import type { Stamp } from './stamps.js';
import { isAlike } from './keys.js';
import { interleaved } from './merge-parts.js';

/** The game with what a link leaves out of a saved one: rows that cannot be played, her own images, and her spacing. */
function completed(brought: Game, own: Game): Game {
  const played = new Map(playableRows(own).map((row) => [row.key, row]));
  const rows = new Map(own.words.map((row) => [row.key, row]));
  const images = new Map(withoutImages(own).words.map(({ key, image }) => [key, image]));
  const linked = brought.words.map((row): Row => {
    const { text = row.text, image } = rows.get(row.key) ?? {};
    const isImageLeftOut = image && !images.get(row.key) && !row.image;
    return { ...row, ...(played.get(row.key)?.text === row.text && { text }), ...(isImageLeftOut && { image }) };
  });
  const inLink = new Map(linked.map((row) => [row.key, row]));
  // A row with a higher key than the link knew was added after it.
  const kept = [...rows.keys()].filter((key) => inLink.has(key) || !played.has(key) || key >= brought.nextKey);
  const words = interleaved([...inLink.keys()], kept).flatMap((key) => inLink.get(key) ?? rows.get(key) ?? []);
  const isCapped = own.rounds !== 'all' && brought.rounds === Math.min(own.rounds, brought.words.length);
  return { ...brought, former: own.former, hintsLang: own.hintsLang, words, rounds: isCapped ? own.rounds : brought.rounds };
}

/**
 * The saved list as the device that made the link would have it. A value that the list once had is an old one. Any other
 * was written elsewhere, by somebody who may not have seen the edits of this device.
 */
export function linkVersion(saved: SavedList, brought: Game, editedAt: number): SavedList {
  const assignment = saved.list.assignments.find(({ id }) => id === brought.id);
  if (!assignment) return saved;
  const list = withGame(saved.list, completed(brought, gameOf(saved.list, assignment)));
  const { writer, stamps: known = {} } = saved.history ?? {};
  const stamps: Record<string, Stamp> = {};
  for (const [path, stamp] of Object.entries(recordEdit({ stamps: known }, saved.list, list).stamps)) {
    const old = known[path];
    const value = stamp.values.at(-1) ?? NOTHING;
    const edits = Object.fromEntries(Object.entries(old?.edits ?? {}).filter(([name]) => name !== writer));
    if (stamp === old) stamps[path] = old;
    else if (!old?.values.includes(value)) stamps[path] = { edits, values: stamp.values };
  }
  const texts = new Map(saved.list.words.map(({ key, text }) => [key, text]));
  for (const { key, text } of list.words) {
    // Another word under one of her keys is no edit of her word.
    if (isAlike(text, texts.get(key) ?? text)) continue;
    for (const path of [`words/${String(key)}`, `words/${String(key)}/text`]) Reflect.deleteProperty(stamps, path);
  }
  return { list, editedAt, history: { stamps } };
}
