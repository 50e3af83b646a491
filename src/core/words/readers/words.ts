// Step 4: rows to words.
import { mapEntries, type Entry } from '../entries.js';
import { withNotation } from '../notation.js';
import type { ColumnLayout, Reading, Role } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { splitAnswers } from './accept.js';
import { findBullet } from './bullets.js';
import type { Column } from './roles.js';
import type { Given, Row, Table } from './rows.js';
import { unwrap } from './unwrap.js';
import { droppedColumn, warn } from './warnings.js';

const LAYOUT_SAMPLES = 3;
/** Kanji with their reading, as in "飲[の]む". Anki puts a space before kanji that follow kana. */
const FURIGANA = / ?[\u3005\u3400-\u9fff]+\[([ぁ-ー]+)\]/g;

/** A whole word with its reading, as in "飲む (のむ)". */
const BEFORE_READING = /^[ぁ-ー]*[\u3400-\u9fff][^(（]{0,30}[(（]([ぁ-ー]+)[)）]\s*$/;

const lacksWord = (text: string): ListWarning => warn('line-dropped', text, 'has no word beside it', 'Add its word.');

function resolve(address: string | undefined, base: string | undefined): string | undefined {
  // An emoji is no address.
  return base && address && /[a-z]/i.test(address) && URL.canParse(address.trim(), base)
    ? new URL(address.trim(), base).href
    : address;
}

function wordReader(columns: readonly Column[], { columns: choice, base, format }: Given): (row: Row | string) => Entry {
  const word = columns.find(({ role }) => role === 'word');
  // Numbers inside quotes or in a later column were not taken off with the lines' own.
  const bullet = format === 'json' ? undefined : findBullet(word && word.cells.length > 1 ? word.cells : []);
  const clean = (text: string): string => {
    const bare = bullet ? text.replace(bullet, '') : text;
    return /[[(（]/.test(bare) && format !== 'lines' ? bare.replace(FURIGANA, '$1').replace(BEFORE_READING, '$1') : bare;
  };
  return (row: Row | string): Entry => {
    if (typeof row === 'string') return word?.index && choice ? { warning: lacksWord(row) } : clean(row);
    const found: Partial<Record<Role, string>> = {};
    let { warning } = row;
    for (let index = 0; index < row.cells.length; index++) {
      const cell = row.cells[index];
      const column = columns[index];
      if (!cell?.trim()) continue;
      if (column?.role) found[column.role] ??= cell;
      // The columns that the sample shows have one warning for the whole file.
      else if (!choice && !column?.cells.length && !column?.kind) warning ??= droppedColumn(cell, index);
    }
    const { word: text = '', hint, category = row.category, note } = found;
    const orphan = text ? undefined : (hint ?? found.category);
    const [image, audio] = [resolve(found.image, base), resolve(found.audio, base)];
    const accept = found.accept === undefined ? undefined : splitAnswers(found.accept, text);
    return {
      text: unwrap(clean(text)),
      hint,
      category,
      image,
      audio,
      accept,
      note,
      warning: orphan ? lacksWord(orphan) : warning,
    };
  };
}

/** An empty column is left out, unless a later one has no name of its own and so must be chosen by its number. */
function toLayout(columns: readonly Column[], isGrid: boolean): ColumnLayout[] {
  const used = columns.filter(({ header, cells }) => header ?? cells.length);
  const areNamed = new Set(used.flatMap(({ header }) => header ?? [])).size === used.length;
  const shown = areNamed ? used : columns.slice(0, (used.at(-1)?.index ?? 0) + 1);
  return shown.map(({ header, role, cells }) => ({
    header,
    role: isGrid ? 'word' : role,
    samples: cells.slice(0, LAYOUT_SAMPLES),
  }));
}

export function toReading({ format, rows, locale, warnings }: Table, columns: readonly Column[], given: Given): Reading {
  const written = mapEntries(rows, wordReader(columns, format === 'json' ? { ...given, format } : given));
  const entries = given.notation
    ? mapEntries(written, (entry) => withNotation(typeof entry === 'string' ? { text: entry } : entry))
    : written;
  // In a grid of categories every column holds words.
  return { format, entries, locale, warnings, layout: toLayout(columns, format === 'columns') };
}
