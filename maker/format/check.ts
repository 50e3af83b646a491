// Anyone can write a link or a backup, so each field is checked, and unknown ones are dropped.
import { MAX_FORMER_WORDS, PAPERS, type ClassSheet, type Game, type Row } from '../game.js';

const MAX_LIVES = 99;
const MAX_SECONDS = 86_400;
const PICTURES = ['gallows', 'flower', 'snowman', 'balloons', 'rocket', 'none'] as const;

/** What a word may have beside its text, in the order of a packed row. */
export const DETAILS = ['hint', 'category', 'image', 'audio', 'note'] as const;

/** How every game was played before there were activities. */
export const HANGMAN = { activity: 'guess', capitals: 'loose' } as const;

export function check(isValid: boolean, field: string): asserts isValid {
  if (!isValid) throw new TypeError(`The game's ${field} is not valid.`);
}

export function fields(value: unknown, field: string): Record<string, unknown> {
  check(typeof value === 'object' && value !== null && !Array.isArray(value), field);
  return value as Record<string, unknown>;
}

export function list(value: unknown, field: string): unknown[] {
  check(Array.isArray(value), field);
  return value;
}

export function whole(value: unknown, field: string, min: number, max: number = Number.MAX_SAFE_INTEGER): number {
  check(typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max, field);
  return value;
}

export function choice<const Choice>(value: unknown, field: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((candidate) => candidate === value);
  check(chosen !== undefined, field);
  return chosen;
}

export function text(value: unknown, field: string, pattern?: RegExp): string {
  check(typeof value === 'string' && (!pattern || pattern.test(value)), field);
  return value;
}

export function language(value: unknown): string {
  return new Intl.Locale(text(value, 'language')).baseName;
}

function sheet(value: unknown): ClassSheet {
  const { url, classCode } = fields(value, 'sheet');
  return { url: text(url, 'sheet'), ...(classCode !== undefined && { classCode: text(classCode, 'class code') }) };
}

function row(value: unknown): Row {
  const data = fields(value, 'word');
  const checked: Row = { text: text(data.text, 'word'), key: whole(data.key, 'key', 0) };
  for (const detail of DETAILS) {
    if (data[detail] !== undefined && data[detail] !== '') checked[detail] = text(data[detail], detail);
  }
  const accept = list(data.accept ?? [], 'word').map((answer) => text(answer, 'word'));
  return accept.length ? { ...checked, accept } : checked;
}

/** Throws unless the value is a game. It may be a draft, with no rows or with rows that cannot be played. */
export function checkGame(value: unknown): Game {
  const data = fields(value, 'content');
  const words = list(data.words, 'list').map(row);
  const nextKey = whole(data.nextKey, 'next key', 0);
  const keys = new Set(words.map(({ key }) => key));
  check(keys.size === words.length && words.every(({ key }) => key < nextKey), 'key');
  return {
    id: text(data.id, 'id', /^[\w-]{1,64}$/),
    purpose: choice(data.purpose, 'purpose', ['play', 'homework', 'challenge']),
    activity: choice(data.activity, 'activity', ['learn', 'guess', 'tiles', 'spell']),
    capitals: choice(data.capitals, 'capitals', ['loose', 'strict']),
    title: text(data.title, 'title'),
    lang: data.lang === '' ? '' : language(data.lang),
    wordsLang: language(data.wordsLang),
    lives: whole(data.lives, 'lives', 1, MAX_LIVES),
    rounds: data.rounds === 'all' ? 'all' : whole(data.rounds, 'rounds', 1),
    picture: choice(data.picture, 'picture', PICTURES),
    hints: choice(data.hints, 'hints', ['button', 'shown', 'none']),
    reveals: whole(data.reveals, 'reveals', 0),
    ...(data.speak !== undefined && { speak: choice(data.speak, 'speech', ['start', 'end']) }),
    sounds: choice(data.sounds, 'sounds', [true, false]),
    ...(data.timeLimit !== undefined && { timeLimit: whole(data.timeLimit, 'time limit', 1, MAX_SECONDS) }),
    accents: choice(data.accents, 'accents', ['loose', 'strict']),
    accent: text(data.accent, 'accent', /^#[\da-f]{6}$/),
    paper: choice(data.paper, 'paper', PAPERS),
    ...(data.sheet !== undefined && { sheet: sheet(data.sheet) }),
    ...(data.pupils !== undefined && { pupils: list(data.pupils, 'class').map((name) => text(name, 'class', /\S/)) }),
    ...(data.isLocked !== undefined && { isLocked: choice(data.isLocked, 'lock', [true]) }),
    words,
    nextKey,
    ...(data.former !== undefined && {
      former: list(data.former, 'list')
        .slice(-MAX_FORMER_WORDS)
        .map(row)
        .filter(({ key }) => key < nextKey),
    }),
    ...(data.hintsLang !== undefined && { hintsLang: language(data.hintsLang) }),
  };
}
