// JSON of any build, flattened to rows whose columns are its keys.
import { HangmanError } from '../../errors.js';
import { arrayEntries } from '../entries.js';
import type { ListWarning } from '../warning.js';
import { gridKind } from './grid.js';
import { judgeHeader, kindsOf } from './header.js';
import { cellsOf } from './lines.js';
import { asLocale, isTellingName, kindOf, type Kind } from './naming.js';
import { unreadable } from './refusals.js';
import { declare, type Row, type Table } from './rows.js';
import { most, SAMPLE_ROWS, startsLower } from './sample.js';

const MAX_DEPTH = 32;
const MAX_COLUMNS = 200;
const MAX_DROPPED_KEYS = 20;
/** Rows with no header and more cells than this are lists of words. */
const MAX_ROW_CELLS = 3;
/** Keys that hold the list, besides those that mean "words". */
const WRAPPER = /^(items|list|entries|data|cards|results|values|answers|questions|phrases|categories)$/i;
/** These keys are set aside only beside fields such as a title: the first always, the second if another key holds the list. */
const TECHNICAL = /^([$_].*|meta(data)?|info|tags|keywords|licen[cs]e|settings|config|options)$/;
const CREDITS = /^(authors?|credits|sources?|languages)$/;
const DESCRIPTIVE = /^([$_].*|version|description|author|source|licen[cs]e|date|icon|url)$/i;

type Field = readonly [key: string, value: unknown];

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isMap = (value: unknown): value is object => isNested(value) && !Array.isArray(value);
const isFlatRow = (item: unknown): item is unknown[] => Array.isArray(item) && !item.some(isNested);
const keysOf = (value: unknown): string => (isMap(value) ? Object.keys(value).join() : '');

/** Of several texts, the first. */
function textOf(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return typeof first === 'string' || typeof first === 'number' ? String(first) : '';
}

/** Checked before parsing, so that a file of nothing but brackets is refused at once. */
function checkDepth(text: string): void {
  for (let index = 0, depth = 0, inString = false; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_DEPTH) {
      throw new HangmanError('too-large', `The JSON is nested more than ${MAX_DEPTH} deep. Use a flat array of words.`, {
        subject: `${MAX_DEPTH} × [ ]`,
      });
    }
  }
}

function parseJson(text: string): unknown {
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw unreadable('broken JSON', 'JSON', `Mend it, or save one word a line. (${String(cause)})`, cause);
  }
}

class Flattener {
  readonly rows: (Row | string)[] = [];
  readonly columns = new Map<string, number>();
  readonly warnings: ListWarning[] = [];
  readonly #kinds = new Map<string, Kind | undefined>();

  collect(value: unknown, category?: string, isTop: boolean = false): void {
    if (Array.isArray(value)) this.#collectArray(value, category);
    else if (isNested(value)) this.#collectObject(Object.entries(value), category, isTop);
    else if (category) this.#add([['word', value]], category);
    else this.rows.push(textOf(value));
  }

  textNamed(fields: readonly Field[], kind: Kind): string | undefined {
    const field = fields.find(([key, value]) => (kind === 'hint' || !isNested(value)) && this.#kindOf(key) === kind);
    return textOf(field?.[1]) || undefined;
  }

  #kindOf(key: string): Kind | undefined {
    if (!this.#kinds.has(key)) this.#kinds.set(key, kindOf(key));
    return this.#kinds.get(key);
  }

  #add(fields: readonly Field[], category?: string): void {
    const cells: string[] = [];
    for (const [key, value] of fields) {
      if (!this.columns.has(key) && this.columns.size < MAX_COLUMNS) this.columns.set(key, this.columns.size);
      cells[this.columns.get(key) ?? MAX_COLUMNS] = textOf(value);
    }
    this.rows.push({ cells, category });
  }

  #drop(key: string): void {
    if (this.warnings.length >= MAX_DROPPED_KEYS || this.warnings.some(({ subject }) => subject === key)) return;
    this.warnings.push(declare('column-dropped', key, 'is not read. To play it, give it a list of words and a capital letter.'));
  }

  #collectArray(items: readonly unknown[], category?: string): void {
    if (
      items.length &&
      items.every(isFlatRow) &&
      this.#collectRows(
        items.map((row) => row.map(textOf)),
        category,
      )
    )
      return;
    // [{ "owl": "hoots" }, { "fox": "sly" }] is a map in pieces.
    const isInPieces = items.length > 1 && keysOf(items[0]) !== keysOf(items[1]);
    for (const item of items) {
      const fields = isMap(item) ? Object.entries(item) : [];
      const holdsList = fields.some(
        ([key, value]) => isNested(value) && (this.#isWrapper(key) || !this.textNamed(fields, 'answer')),
      );
      const isPiece = isInPieces && fields.length === 1 && !this.textNamed(fields, 'answer');
      const isRecord = this.textNamed(fields, 'word') ?? (fields.length > 0 && !holdsList && !isPiece);
      if (isRecord) this.#add(fields, category);
      else this.collect(item, category);
    }
  }

  /** Says whether the rows are a table, rather than lists of words. */
  #collectRows(rows: string[][], category?: string): boolean {
    const [top = [], ...below] = rows.slice(0, SAMPLE_ROWS);
    const header = judgeHeader(top, below) === 'evident' ? rows.shift() : undefined;
    if (!header && (rows.some((row) => row.length > MAX_ROW_CELLS) || gridKind([top, ...below], false) === 'inline'))
      return false;
    for (const row of rows)
      this.#add(
        row.map((cell, index) => [header?.[index] ?? String(index + 1), cell]),
        category,
      );
    return true;
  }

  #isWrapper(key: string): boolean {
    return WRAPPER.test(key) || (this.#kindOf(key) === 'word' && !key.includes(' '));
  }

  /** `{ "hint": "…" }`, under its word. */
  #describesWord(value: unknown): value is object {
    const fields = isMap(value) ? Object.entries(value) : [];
    const holdsList = fields.some(([key, inner]) => isNested(inner) && (this.#isWrapper(key) || !this.textNamed(fields, 'hint')));
    const known = fields.filter(([key]) => this.#kindOf(key));
    return !holdsList && known.length > 0 && known.length * 2 >= fields.length;
  }

  #collectObject(fields: readonly Field[], category: string | undefined, isTop: boolean): void {
    if (this.textNamed(fields, 'word') && most(fields, ([key]) => isTellingName(key))) return this.#add(fields, category);
    const [first, second] = fields.map(([, value]) => value);
    const areAlike = !!keysOf(first) && keysOf(first) === keysOf(second) && !Object.values(first as object).some(isNested);
    const isEntry = (value: unknown): value is object => (areAlike && isMap(value)) || this.#describesWord(value);
    const lists = fields.filter(([, value]) => isNested(value) && !isEntry(value));
    const holdsWords = lists.some(([key]) => !TECHNICAL.test(key));
    for (const [key, value] of fields) {
      if (holdsWords && (isNested(value) ? TECHNICAL.test(key) : this.#kindOf(key) || DESCRIPTIVE.test(key))) continue;
      if (isEntry(value)) {
        const own = Object.entries(value);
        this.#add(
          this.textNamed(own, 'word') || (/\d/.test(key) && this.textNamed(own, 'answer')) ? own : [['word', key], ...own],
          category,
        );
      } else if (isNested(value)) continue;
      else if (holdsWords) this.#drop(key);
      // From number to word, or from word to hint or count.
      else if (/^\d+$/.test(key)) this.#add([['word', value]], category);
      else if (key === 'version' && /^\d+\.[\d.]+$/.test(textOf(value))) this.#drop(key);
      else
        this.#add(
          [
            ['word', key],
            ['hint', typeof value === 'string' ? value : ''],
          ],
          category,
        );
    }
    this.#collectLists(lists, fields, category, isTop);
  }

  #collectLists(all: readonly Field[], fields: readonly Field[], outer: string | undefined, isTop: boolean): void {
    const listOf = (kind: Kind): unknown => all.find(([key]) => this.#kindOf(key) === kind)?.[1];
    const words = listOf('word');
    const hints = listOf('hint');
    if (all.length === 2 && isFlatRow(words) && isFlatRow(hints) && words.length === hints.length) {
      for (const [index, word] of words.entries())
        this.#add(
          [
            ['word', word],
            ['hint', hints[index]],
          ],
          outer,
        );
      return;
    }
    const isDescribed = fields.some(([, value]) => !isNested(value));
    const isAside = ([key, value]: Field): boolean => {
      if (TECHNICAL.test(key)) return all.length > 1 && (isDescribed || isMap(value));
      return !!words && startsLower(key) && (key === 'categories' || (isDescribed && CREDITS.test(key)));
    };
    const lists = all.filter((field) => !isAside(field));
    const name = this.textNamed(fields, 'category') ?? (isTop ? undefined : this.textNamed(fields, 'answer'));
    for (const field of all) {
      const [key, value] = field;
      // A lone list beside a description, or under a key such as "words", is the list and not a category.
      const isTheList = lists.length === 1 && (this.#isWrapper(key) || (isDescribed && (isTop || !!name)));
      if (isAside(field)) this.#drop(key);
      else this.collect(value, isTheList ? (name ?? outer) : key);
    }
  }
}

export function readJson(text: string): Table {
  const root = parseJson(text);
  const flat = new Flattener();
  flat.collect(root, undefined, true);
  const fields = isMap(root) ? Object.entries(root) : [];
  const header = flat.columns.size ? [...flat.columns.keys()] : ['word'];
  const records = flat.columns.size ? flat.rows.filter((row) => typeof row !== 'string') : flat.rows;
  return {
    format: 'json',
    rows: arrayEntries(flat.rows),
    sample: records.slice(0, SAMPLE_ROWS).map(cellsOf),
    header,
    kinds: kindsOf(header),
    locale: fields.some(([, value]) => isNested(value)) ? asLocale(flat.textNamed(fields, 'language')) : undefined,
    warnings: flat.warnings,
  };
}
