import { HangmanError } from '../../errors.js';
import { arrayEntries, type Entry, type Reading } from '../entries.js';
import type { ListWarning } from '../warning.js';
import { countNames, findColumns, gridKind } from './columns.js';
import { asLocale, roleOf, type Role } from './headers.js';
import { unreadable } from './refusals.js';
import { rowReader } from './table.js';
import { guessed } from './titles.js';

const MAX_DEPTH = 32;
/** Keys that hold the list, besides those that mean "words". */
const WRAPPER = /^(items|list|entries|data|cards|results|values|answers|questions|phrases)$/i;
const METADATA =
  /^([$_].*|meta(data)?|info|tags|keywords|authors?|credits|sources?|licen[cs]e|settings|config|options|languages|version)$/i;

type Fields = [string, unknown][];

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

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

class Collector {
  readonly entries: Entry[] = [];
  warning?: ListWarning;
  readonly #roles = new Map<string, Role | undefined>();

  collect(value: unknown, category?: string, key?: string): void {
    if (Array.isArray(value)) this.#collectArray(value, category);
    else if (isNested(value)) this.#collectObject(Object.entries(value), category, key);
    else this.entries.push({ text: typeof value === 'string' || typeof value === 'number' ? String(value) : '', category });
  }

  textOf(fields: Fields, role: Role): string | undefined {
    const values = fields.flatMap(([key, value]) =>
      this.#roleOf(key) === role && (role === 'hint' || !isNested(value)) ? value : [],
    );
    return values.find((value) => typeof value === 'string');
  }

  #roleOf(key: string): Role | undefined {
    if (!this.#roles.has(key)) this.#roles.set(key, roleOf(key));
    return this.#roles.get(key);
  }

  #collectArray(items: readonly unknown[], category?: string): void {
    const isRow = (item: unknown): item is unknown[] => Array.isArray(item) && item.length < 4 && !item.some(isNested);
    const rows = items.every(isRow) ? items.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : ''))) : [];
    if (!rows.length || (!countNames(rows[0] ?? []) && gridKind(rows.slice(0, 100), false) === 'inline')) {
      for (const item of items) this.collect(item, category, '');
      return;
    }
    const header = countNames(rows[0] ?? []) ? rows.shift() : undefined;
    const read = rowReader(findColumns(rows.slice(0, 100), header?.map(roleOf)));
    for (const entry of rows.map(read)) this.entries.push({ ...entry, category: entry.category ?? category });
  }

  /** `key` is the object's own key: empty in an array, and absent at the top. */
  #collectObject(fields: Fields, outer?: string, key?: string): void {
    const [word, answer, hint, own] = (['word', 'answer', 'hint', 'category'] as const).map((role) => this.textOf(fields, role));
    const nested = fields.filter(
      ([name, value]) => isNested(value) && !METADATA.test(name) && (!hint || this.#roleOf(name) !== 'hint'),
    );
    const wrappers = nested.filter(([name]) => WRAPPER.test(name) || (this.#roleOf(name) === 'word' && !name.includes(' ')));
    const category = own ?? outer;
    const isMap = key === undefined && !nested.length && fields.length > 3;

    if (!isMap && (word ?? (key === '' && !wrappers.length ? answer : undefined)))
      this.entries.push({ text: word ?? answer, hint, category });
    else if (wrappers.length)
      for (const [, list] of wrappers) this.collect(list, own ?? (key === undefined ? outer : (answer ?? outer)));
    else if (nested.length) {
      // One list beside a description is the list, not a category.
      const isLone = key === undefined && nested.length === 1 && fields.length > 1;
      for (const [name, value] of nested) {
        const isEntry = !Array.isArray(value) && this.#describesWord(Object.entries(value as object));
        this.collect(value, isLone || isEntry || (this.#roleOf(name) === 'category' && !/\d/.test(name)) ? category : name, name);
      }
    } else if (key && this.#describesWord(fields)) this.entries.push({ text: answer ?? key, hint, category });
    else if (key === '') this.#collectUnknown(fields, hint, category);
    else {
      // From word to hint or count, or from number to word.
      for (const [name, value] of fields) {
        const text = typeof value === 'string' ? value : undefined;
        if (/^\d+$/.test(name)) this.entries.push({ text, category: outer });
        else if (!METADATA.test(name) || !/^[\d.]+$/.test(text ?? 'x'))
          this.entries.push({ text: name, hint: text, category: outer });
      }
    }
  }

  #describesWord(fields: Fields): boolean {
    return (
      !fields.some(([name, value]) => isNested(value) && this.#roleOf(name) !== 'hint') &&
      !!(this.textOf(fields, 'hint') ?? this.textOf(fields, 'word'))
    );
  }

  #collectUnknown(fields: Fields, hint?: string, category?: string): void {
    const [first, second] = fields.filter(
      ([name, value]) => typeof value === 'string' && value !== hint && value !== category && !/^_?id$/i.test(name),
    ) as [string, string][];
    this.entries.push({ text: first?.[1], hint: hint ?? second?.[1], category });
    if (first) this.warning ??= guessed(`"${first[0]}" was read as the word. Name that field "word" to be sure.`);
  }
}

export function readJson(text: string): Reading<'json'> {
  const root = parseJson(text);
  const collector = new Collector();
  collector.collect(root);
  const fields = isNested(root) && !Array.isArray(root) ? Object.entries(root) : [];
  const hasList = fields.some(([, value]) => isNested(value));
  return {
    format: 'json',
    entries: arrayEntries(collector.entries),
    locale: hasList ? asLocale(collector.textOf(fields, 'language')) : undefined,
    warnings: collector.warning && [collector.warning],
  };
}
