// Finds the records in JSON of any build: arrays of words, objects or rows, and maps from word or category.
import { isAcceptName } from './accept.js';
import { isEvidentHeader, isHeader } from './header.js';
import { isTellingName, kindOf, type Kind } from './column-names.js';
import { areSingleWords, hasLetter, most, SAMPLE_ROWS, startsLower } from './sample.js';

type Field = readonly [key: string, value: unknown];
export type Fields = readonly Field[];

interface Found {
  /** Takes a record, or a bare word. */
  readonly add: (record: Fields | string, category?: string) => void;
  /** The keys that were left out in doubt. */
  readonly dropped: Set<string>;
}

/** Rows with no header and more cells than this are lists of words. */
const MAX_ROW_CELLS = 3;
/** Keys that hold the list, besides those that mean "words". */
const WRAPPER = /^(items|list|entries|data|cards|results|values|answers|questions|phrases|categories)$/i;
/** Keys beside the list that hold no words: lists and maps, lists that could be categories, and texts. */
const TECHNICAL = /^([$_].*|meta(data)?|info|tags|keywords|licen[cs]e|settings|config|options)$/;
const CREDITS = /^(authors?|credits|sources?|languages)$/;
const DESCRIPTIVE = /^([$_].*|version|description|author|source|licen[cs]e|date|icon|url)$/i;

export const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
export const isMap = (value: unknown): value is object => isNested(value) && !Array.isArray(value);
const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && !value.some(isNested);
const fieldsOf = (value: unknown): Fields => (isMap(value) ? Object.entries(value) : []);
const keysOf = (value: unknown): string => (isMap(value) ? Object.keys(value).join() : '');
const isAnswers = ([key, value]: Field): boolean => isAcceptName(key) && isRow(value);
const isWrapper = (key: string): boolean => WRAPPER.test(key) || (kindOf(key) === 'word' && !key.includes(' '));
const card = (word: unknown, hint?: unknown): Fields => Object.entries(hint === undefined ? { word } : { word, hint });

/** Of several texts, the first. */
export function textOf(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' || typeof first === 'number' ? String(first) : '';
}

/** The text under a key of some kind. Only hints come several at a time. */
export function textNamed(fields: Fields, kind: Kind): string | undefined {
  const field = fields.find(([key, value]) => (kind === 'hint' || !isNested(value)) && kindOf(key) === kind);
  return textOf(field?.[1]) || undefined;
}

/** A record may have lists of its own, such as synonyms, once a field of the given kind shows that it is one. */
const holdsList = (fields: Fields, kind: Kind): boolean =>
  fields.some(([key, value]) => isNested(value) && (isWrapper(key) || !textNamed(fields, kind)));

const nameOfGroup = (fields: Fields): string | undefined =>
  [textNamed(fields, 'category'), textNamed(fields, 'answer')].find((name) => name && hasLetter(name));

/** `{ "hint": "…" }`, under its word. */
function describesWord(value: unknown): boolean {
  const all = fieldsOf(value);
  const fields = all.filter((field) => !isAnswers(field));
  const known = fields.filter(([key]) => kindOf(key)).length;
  return (known > 0 || all.length > fields.length) && known * 2 >= fields.length && !holdsList(fields, 'hint');
}

/** Arrays in an array as records, unless they are lists of words. */
function tableRecords(items: readonly unknown[]): Fields[] | undefined {
  if (!items.every(isRow)) return undefined;
  const rows = items.map((row) => row.map(textOf));
  const [top = [], ...below] = rows.slice(0, SAMPLE_ROWS);
  const header = isHeader(top, below) && isEvidentHeader(top) ? rows.shift() : undefined;
  const areLists =
    rows.some((row) => row.length > MAX_ROW_CELLS || row.length > 2 !== top.length > 2) ||
    (top.length > 2 && areSingleWords(rows.flat()));
  if (areLists && !header) return undefined;
  return rows.map((row) => row.map((cell, index) => [header?.[index] ?? String(index + 1), cell]));
}

/** The field that holds the words of a group, such as a week. A card has none: its lists are examples, choices or tags. */
function listOfGroup(fields: Fields): Field | undefined {
  const lists = fields.filter((field) => isNested(field[1]) && !isAnswers(field));
  const holdsCards = ([, value]: Field): boolean => Array.isArray(value) && !!textNamed(fieldsOf(value[0]), 'word');
  const isAbout = ([key, value]: Field): boolean =>
    isNested(value) || DESCRIPTIVE.test(key) || (!!kindOf(key) && kindOf(key) !== 'hint');
  if (textNamed(fields, 'word')) return undefined;
  const named = lists.find(
    ([key, value]) =>
      isWrapper(key) &&
      (Array.isArray(value)
        ? !textNamed(fields, 'hint') || key !== 'answers'
        : fieldsOf(value).some(([, inner]) => isNested(inner))),
  );
  return (
    named ??
    lists.find(holdsCards) ??
    (fields.every(isAbout) ? lists.find(([key, value]) => Array.isArray(value) && !kindOf(key)) : undefined)
  );
}

function walkArray(items: readonly unknown[], found: Found, category?: string): void {
  const records = tableRecords(items);
  if (records) return records.forEach((record) => found.add(record, category));
  // [{ "owl": "hoots" }, { "fox": "sly" }] is a map in pieces.
  const isInPieces = items.length > 1 && keysOf(items[0]) !== keysOf(items[1]);
  for (const item of items) {
    const fields = fieldsOf(item);
    const isPiece = fields.length === 1 && (isNested(fields[0]?.[1]) || (isInPieces && !kindOf(fields[0]?.[0] ?? '')));
    const list = listOfGroup(fields);
    if (!fields.length || isPiece) walk(item, found, category);
    else if (list) walk(list[1], found, nameOfGroup(fields) ?? category);
    else found.add(fields, category);
  }
}

/** An entry of a map: from a word to its hint, count or record, or from an id to a word or record. */
function toRecord([key, value]: Field): Fields {
  if (!isMap(value)) return /^\d+$/.test(key) ? card(value) : card(key, typeof value === 'string' ? value : '');
  const own = fieldsOf(value);
  const isUnderId = textNamed(own, 'word') ?? (/\d/.test(key) && textNamed(own, 'answer'));
  return isUnderId ? own : [...card(key), ...own];
}

/** Each list is a category, unless it is the only one, or says something about the file. */
function walkLists(lists: Fields, fields: Fields, found: Found, outer?: string, isTop?: boolean): void {
  const [words, hints] = ['word', 'hint'].map((kind) => lists.find(([key]) => kindOf(key) === kind)?.[1]);
  if (lists.length === 2 && isRow(words) && isRow(hints) && words.length === hints.length) {
    return words.forEach((word, index) => found.add(card(word, hints[index]), outer));
  }
  const isDescribed = fields.some(([, value]) => !isNested(value));
  const isAside = ([key, value]: Field): boolean => {
    if (TECHNICAL.test(key)) return lists.length > 1 && (isDescribed || isMap(value));
    return !!words && startsLower(key) && (key === 'categories' || (isDescribed && CREDITS.test(key)));
  };
  const isAlone = lists.filter((field) => !isAside(field)).length === 1;
  const name = textNamed(fields, 'category') ?? (isTop ? undefined : textNamed(fields, 'answer'));
  for (const [key, value] of lists) {
    const isTheList = isAlone && (isWrapper(key) || name || (isDescribed && isTop));
    if (isAside([key, value])) found.dropped.add(key);
    else walk(value, found, isTheList ? (name ?? outer) : key);
  }
}

function walkMap(fields: Fields, found: Found, category?: string, isTop?: boolean): void {
  if (textNamed(fields, 'word') && most(fields, ([key]) => isTellingName(key))) return found.add(fields, category);
  const [first, second] = fields.map(([, value]) => value);
  const areAlike = !!keysOf(first) && keysOf(first) === keysOf(second) && !fieldsOf(first).some(([, inner]) => isNested(inner));
  const isList = ([, value]: Field): boolean => isNested(value) && !(areAlike && isMap(value)) && !describesWord(value);
  const cards = fields.filter(([, value]) => Array.isArray(value) && value.length && isMap(value[0]));
  // Beside one list of cards, lists of bare texts describe the file.
  const isAbout = (field: Field): boolean =>
    cards.length === 1 && cards[0] !== field && isWrapper(cards[0]?.[0] ?? '') && startsLower(field[0]);
  const lists = fields.filter((field) => isList(field) && !isAbout(field));
  const hasWordLists = lists.some(([key]) => !TECHNICAL.test(key));
  for (const field of fields.filter((each) => !isList(each))) {
    const [key, value] = field;
    const isVersion = key === 'version' && /^\d+\.[\d.]+$/.test(textOf(value));
    if (isMap(value) && hasWordLists && TECHNICAL.test(key)) continue;
    if (isMap(value) || !(hasWordLists || isVersion)) found.add(toRecord(field), category);
    else if (!hasWordLists || !(kindOf(key) || DESCRIPTIVE.test(key))) found.dropped.add(key);
  }
  walkLists(lists, fields, found, category, isTop);
}

export function walk(value: unknown, found: Found, category?: string, isTop?: boolean): void {
  if (Array.isArray(value)) walkArray(value, found, category);
  else if (isMap(value)) walkMap(fieldsOf(value), found, category, isTop);
  else found.add(category ? card(value) : textOf(value), category);
}
