// What a link or a file holds. Version 1 is fixed: see docs/links-and-files.md.
import type { Word } from '../../src/index.js';

export const VERSION = 1;
export const MAX_TITLE_LENGTH = 100;
const MAX_WORD_LENGTH = 200;

export const PICTURES = ['gallows', 'flower', 'none'] as const;
export const PAPERS = ['auto', 'white', 'cream', 'sky', 'night', 'blackboard'] as const;

export interface Game {
  readonly title: string;
  /** The language of the buttons and messages. */
  readonly lang: string;
  readonly wordsLang: string;
  readonly lives: number;
  readonly rounds: number;
  readonly picture: (typeof PICTURES)[number];
  readonly accent: string;
  readonly paper: (typeof PAPERS)[number];
  readonly words: readonly Word[];
}

export const DEFAULTS = { lives: 7, picture: 'gallows', accent: '#5b5fe8', paper: 'auto' } as const;

/** Words become rows, which keeps links short. */
export function toJson({ words, ...settings }: Game): string {
  const rows = words.map(({ text, hint, category }) => (category ? [text, hint ?? '', category] : hint ? [text, hint] : [text]));
  return JSON.stringify({ ...settings, words: rows });
}

function check(isValid: boolean, field: string): asserts isValid {
  if (!isValid) throw new TypeError(`The game's ${field} is not valid.`);
}

function whole(value: unknown, max: number, field: string): number {
  check(typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= max, field);
  return value;
}

function choice<Choice>(value: unknown, choices: readonly Choice[], field: string): Choice {
  const chosen = choices.find((candidate) => candidate === value);
  check(chosen !== undefined, field);
  return chosen;
}

function language(value: unknown): string {
  check(typeof value === 'string', 'language');
  return new Intl.Locale(value).baseName;
}

function word(row: unknown): Word {
  check(Array.isArray(row) && row.length <= 3 && row.every((cell) => typeof cell === 'string'), 'word');
  const [text, hint, category] = row;
  check(!!text && text.length <= MAX_WORD_LENGTH, 'word');
  return { text, ...(hint && { hint }), ...(category && { category }) };
}

/** Anyone can write a link, so this throws on any field that the maker could not have written, and drops unknown ones. */
export function fromJson(json: string): Game {
  const data = JSON.parse(json) as Record<keyof Game, unknown>;
  const { title, accent, words } = data;
  check(typeof title === 'string' && title.length <= MAX_TITLE_LENGTH, 'title');
  check(typeof accent === 'string' && /^#[\da-f]{6}$/.test(accent), 'accent');
  check(Array.isArray(words), 'list');
  return {
    title,
    lang: language(data.lang),
    wordsLang: language(data.wordsLang),
    lives: whole(data.lives, 99, 'lives'),
    rounds: whole(data.rounds, words.length, 'rounds'),
    picture: choice(data.picture, PICTURES, 'picture'),
    accent,
    paper: choice(data.paper, PAPERS, 'paper'),
    words: words.map(word),
  };
}
