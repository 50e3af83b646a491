// JSON as a table whose columns are its keys.
import { HangmanError } from '../../errors.js';
import { arrayEntries } from '../entries.js';
import { isAcceptName } from './accept.js';
import { isMap, isNested, textNamed, textOf, walk, type Fields } from './json-records.js';
import { kindOf, type Kind } from './column-names.js';
import { asLocale } from './naming.js';
import { unreadable } from './refusals.js';
import { cellsOf, type Given, type Row, type Table } from './rows.js';
import { SAMPLE_ROWS } from './sample.js';
import { warn } from './warnings.js';

const MAX_DEPTH = 32;
const MAX_COLUMNS = 200;
const MAX_DROPPED_KEYS = 20;

/** Checked before parsing, so that a file of nothing but brackets is refused at once. */
function checkDepth(text: string): void {
  for (let index = 0, depth = 0, inString = false; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_DEPTH) {
      const message = `The JSON has lists inside lists more than ${MAX_DEPTH} levels deep. Use a flat array of words.`;
      throw new HangmanError('too-large', message, { reason: 'too-deep', subject: String(MAX_DEPTH) });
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

/** An object inside a record gives a column for each of its keys, such as "name.en". Of several objects, the first counts. */
function flatten(fields: Fields): Fields {
  return fields.flatMap(([key, value]): Fields => {
    const first: unknown = Array.isArray(value) ? value[0] : value;
    return isMap(first)
      ? Object.entries(first).map(([inner, text]) => [`${key}.${inner}`, Array.isArray(value) ? [text].flat() : text])
      : [[key, value]];
  });
}

export function readJson(text: string, { columns: choice }: Given = {}): Table {
  const root = parseJson(text);
  const rows: (Row | string)[] = [];
  const columns = new Map<string, number>();
  const dropped = new Set<string>();
  const listKeys = new Set<string>();

  function add(fields: Fields | string, category?: string): void {
    if (typeof fields === 'string') {
      rows.push(fields);
      return;
    }
    const cells: string[] = [];
    for (const [key, value] of flatten(fields)) {
      if (Array.isArray(value)) listKeys.add(key);
      if (!columns.has(key) && columns.size < MAX_COLUMNS) columns.set(key, columns.size);
      const areAnswers = Array.isArray(value) && (isAcceptName(key) || key === choice?.accept);
      cells[columns.get(key) ?? MAX_COLUMNS] = areAnswers ? value.map((item) => `${textOf(item)}\n`).join('') : textOf(value);
    }
    rows.push({ cells, category });
  }
  walk(root, { add, dropped }, undefined, true);

  const top = isMap(root) ? Object.entries(root) : [];
  const records = columns.size ? rows.filter((row) => typeof row !== 'string') : rows;
  const advice = 'To play it, give it a list of words and a capital letter.';
  const header = columns.size ? [...columns.keys()] : ['word'];
  // A list inside a record is never the word. It is the hint only if its name says so.
  const kindOfKey = (key: string): Kind | undefined => (listKeys.has(key) && kindOf(key) !== 'hint' ? 'other' : kindOf(key));
  return {
    format: 'json',
    rows: arrayEntries(rows),
    sample: records.slice(0, SAMPLE_ROWS).map(cellsOf),
    header,
    kinds: header.map(kindOfKey),
    locale: top.some(([, value]) => isNested(value)) ? asLocale(textNamed(top, 'language')) : undefined,
    warnings: [...dropped].slice(0, MAX_DROPPED_KEYS).map((key) => warn('column-dropped', key, 'is not read', advice)),
  };
}
