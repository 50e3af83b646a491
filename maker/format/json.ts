// The JSON inside a packed game. Versions 2 and 3 are fixed: see docs/formats.md.
import { MAX_TITLE_LENGTH, MAX_WORD_LENGTH, type Game, type Row } from '../game.js';
import { check, checkGame, DETAILS, fields, HANGMAN, list, whole } from './check.js';

export const VERSION = 3;

const MAX_CELLS_IN_VERSION_2 = 5;
const BEFORE_VERSION_3 = { ...HANGMAN, pupils: undefined, isLocked: undefined };

/** What a missing field means. These belong to the format, and stay when the maker's defaults change. */
const DEFAULTS: Readonly<Record<string, unknown>> = {
  ...HANGMAN,
  purpose: 'play',
  title: '',
  lang: '',
  lives: 7,
  rounds: 'all',
  picture: 'balloons',
  hints: 'button',
  reveals: 0,
  sounds: false,
  accents: 'loose',
  accent: '#5b5fe8',
  paper: 'auto',
};

const keyAfter = (rows: readonly Row[]): number => rows.reduce((next, { key }) => Math.max(next, key + 1), 0);

function toCells(row: Row): string[] {
  const cells = [row.text, ...DETAILS.map((detail) => row[detail] ?? ''), ...(row.accept ?? [])];
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function toRow(value: unknown, key: number, version: number): Row {
  const cells = list(value, 'word');
  check((version > 2 || cells.length <= MAX_CELLS_IN_VERSION_2) && cells.every((cell) => typeof cell === 'string'), 'word');
  const [text, hint, category, image, audio, note, ...accept] = cells;
  check(!!text && text.length <= MAX_WORD_LENGTH, 'word');
  return { text, hint, category, image, audio, note, accept, key };
}

/** The lowest version that holds the game, so that a reader of version 2 still opens all that it can play as it was written. */
export function versionFor({ activity, capitals, words, pupils, isLocked }: Game): number {
  if (pupils ?? isLocked) return VERSION;
  const isHangman = activity === HANGMAN.activity && capitals === HANGMAN.capitals;
  return isHangman && words.every((row) => toCells(row).length <= MAX_CELLS_IN_VERSION_2) ? 2 : VERSION;
}

export function toJson({ words, nextKey, ...settings }: Game): string {
  const title = settings.title.slice(0, MAX_TITLE_LENGTH);
  const chosen = Object.entries({ ...settings, former: undefined, hintsLang: undefined, title }).filter(
    ([name, value]) => value !== DEFAULTS[name],
  );
  // Mostly zeros, which compress to almost nothing.
  const gaps = words.map(({ key }, index) => key - (words[index - 1]?.key ?? -1) - 1);
  return JSON.stringify({
    ...Object.fromEntries(chosen),
    ...(gaps.some(Boolean) && { gaps }),
    ...(nextKey !== keyAfter(words) && { nextKey }),
    words: words.map(toCells),
  });
}

/** Throws on any field that the maker could not have written. */
export function fromJson(value: unknown, version: number): Game {
  const data = fields(value, 'content');
  const rows = list(data.words, 'list');
  const gaps = data.gaps === undefined ? rows.map(() => 0) : list(data.gaps, 'key');
  let key = -1;
  const words = rows.map((cells, index) => {
    key += 1 + whole(gaps[index], 'key', -Infinity);
    return toRow(cells, key, version);
  });
  const game = checkGame({ ...DEFAULTS, nextKey: keyAfter(words), ...data, ...(version < 3 && BEFORE_VERSION_3), words });
  check(game.title.length <= MAX_TITLE_LENGTH, 'title');
  check(words.length >= (game.rounds === 'all' ? 1 : game.rounds), 'list');
  return game;
}
