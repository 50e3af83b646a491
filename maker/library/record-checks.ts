// Whether records from a file have the shape that the library stores. A draft may hold empty and unplayable rows.
import { PAPERS, type ClassSheet, type Game, type Row } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import type { Contents } from './store.js';
import type { SavedGame } from './tables.js';

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isPositive: Check = (value) => isCount(value) && value !== 0;
const isTime: Check = (value) => isCount(value) && !Number.isNaN(new Date(Number(value)).getTime());

function isLanguage(value: unknown): boolean {
  try {
    return typeof value === 'string' && !!new Intl.Locale(value);
  } catch {
    return false;
  }
}

function matches(pattern: RegExp): Check {
  return (value) => typeof value === 'string' && pattern.test(value);
}

function oneOf(...choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

function either(one: Check, other: Check): Check {
  return (value) => one(value) || other(value);
}

const optional = (check: Check): Check => either(oneOf(undefined), check);

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

/** Every field of the type needs a check, so a new field cannot be forgotten. */
function shape<Type>(fields: Record<keyof Type, Check>): Check {
  const checks = Object.entries<Check>(fields);
  return (value) => !!value && checks.every(([name, check]) => check((value as Record<string, unknown>)[name]));
}

const isId = matches(/^[\w-]+$/);

const isRow = shape<Row>({
  key: isCount,
  text: isText,
  hint: optional(isText),
  category: optional(isText),
  image: optional(isText),
  audio: optional(isText),
});

const isGame = shape<Game>({
  id: isId,
  purpose: oneOf('play', 'homework', 'challenge'),
  title: isText,
  lang: either(oneOf(''), isLanguage),
  wordsLang: isLanguage,
  lives: isPositive,
  rounds: either(oneOf('all'), isPositive),
  picture: isText,
  hints: isText,
  reveals: isCount,
  speak: optional(oneOf('start', 'end')),
  sounds: isFlag,
  timeLimit: optional(isCount),
  accents: isText,
  accent: matches(/^#[\da-f]{6}$/i),
  paper: oneOf(...PAPERS),
  sheet: optional(shape<ClassSheet>({ url: isText, classCode: optional(isText) })),
  words: listOf(isRow),
  nextKey: isCount,
});

const isHandIn = shape<HandIn>({
  id: isText,
  gameId: isId,
  name: isText,
  at: isTime,
  results: listOf(shape<HandIn['results'][number]>({ key: isCount, won: isFlag, misses: isCount })),
});

const hasContents = shape<Contents>({
  games: listOf(shape<SavedGame>({ game: isGame, editedAt: isTime })),
  handIns: listOf(isHandIn),
});

export const isContents = (value: unknown): value is Contents => hasContents(value);
