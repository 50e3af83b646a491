// The JSON inside a packed game. It is fixed: see docs/formats.md.
import { MAX_TITLE_LENGTH, MAX_WORD_LENGTH, type Game, type Row } from '../game.js';
import { check, checkGame, DETAILS, fields, list, whole } from './check.js';

export const VERSION = 2;

/** What a missing field means. These belong to the format, and stay when the maker's defaults change. */
const DEFAULTS: Readonly<Record<string, unknown>> = {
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
  const cells = [row.text, ...DETAILS.map((detail) => row[detail] ?? '')];
  while (cells.at(-1) === '') cells.pop();
  return cells;
}

function toRow(value: unknown, key: number): Row {
  const cells = list(value, 'word');
  check(cells.length <= 1 + DETAILS.length && cells.every((cell) => typeof cell === 'string'), 'word');
  const [text, hint, category, image, audio] = cells;
  check(!!text && text.length <= MAX_WORD_LENGTH, 'word');
  return { text, hint, category, image, audio, key };
}

export function toJson({ words, nextKey, ...settings }: Game): string {
  const title = settings.title.slice(0, MAX_TITLE_LENGTH);
  const chosen = Object.entries({ ...settings, title }).filter(([name, value]) => value !== DEFAULTS[name]);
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
export function fromVersion2(value: unknown): Game {
  const data = fields(value, 'content');
  const rows = list(data.words, 'list');
  const gaps = data.gaps === undefined ? rows.map(() => 0) : list(data.gaps, 'key');
  let key = -1;
  const words = rows.map((cells, index) => {
    key += 1 + whole(gaps[index], 'key', -Infinity);
    return toRow(cells, key);
  });
  const game = checkGame({ ...DEFAULTS, nextKey: keyAfter(words), ...data, words });
  check(game.title.length <= MAX_TITLE_LENGTH, 'title');
  check(words.length >= (game.rounds === 'all' ? 1 : game.rounds), 'list');
  return game;
}
