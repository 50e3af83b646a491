// The sheets, tables and prose of a document, read as any list is and then put together.
import { tsvFormatRows } from 'd3-dsv';
import { HangmanError } from '../../errors.js';
import type { Document, Part } from '../documents/types.js';
import { arrayEntries, expandEntries, type Entry } from '../entries.js';
import type { Reading } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { readPlain } from './index.js';
import { kindOf } from './naming.js';
import { declare, type Given } from './rows.js';
import { filled, hasLetter, most, SAMPLE_ROWS, wordCount } from './sample.js';
import { toReading } from './words.js';

/** A line of more words than this, or one that ends as a sentence does, is prose. */
const MAX_PHRASE_WORDS = 5;
/** Fewer lines beside a table are its title, rather than a list of their own. */
const MIN_LIST_LINES = 3;

const isSentence = (text: string): boolean => wordCount(text) > MAX_PHRASE_WORDS || /\s.*[.!:]\s*$/.test(text.slice(0, 200));
const linesOf = (part: Part): string[] =>
  'text' in part
    ? filled(part.text.split('\n')).filter((line) => !line.startsWith('#'))
    : part.rows.flatMap((row) => filled(row)[0] ?? []);
const wordsOf = ({ layout }: Reading): readonly string[] => layout?.find(({ role }) => role === 'word')?.samples ?? [];
const isHeaded = ({ layout }: Reading): boolean => !!layout?.some(({ header }) => header);

function readPart(part: Part, given: Given): Reading {
  if ('text' in part) return readPlain(part.text, given);
  const rows = part.rows.map((row) => row.map((cell) => cell.replace(/[\t\r\n]/g, ' ')));
  if (rows.some((row) => filled(row).length > 1))
    return readPlain(tsvFormatRows(rows), { ...given, delimiter: '\t', header: part.header || undefined });
  return readPlain(rows.map((row) => filled(row).join('')).join('\n'), given);
}

/** KVTML's columns need no guessing, and its entries keep their numbers. */
function readKvtml({ parts: [part], locale }: Document, { columns }: Given): Reading {
  const [header, ...cells] = part && 'rows' in part ? part.rows : [];
  const rows = arrayEntries(cells.map((row) => ({ cells: row })));
  return toReading(
    { format: 'kvtml', rows, sample: cells.slice(0, SAMPLE_ROWS), header, kinds: header?.map(kindOf), locale },
    columns,
  );
}

export function readDocument(document: Document, given: Given): Reading {
  if (document.format === 'kvtml') return readKvtml(document, given);
  const parts = document.parts.filter((part) => linesOf(part).some(hasLetter));
  const hasTable = parts.some((part) => 'rows' in part);
  const warnings: ListWarning[] = [];
  const drop = (part: Part): void => {
    warnings.push(
      declare('line-dropped', part.name ?? linesOf(part)[0] ?? '', 'is not read as words. To play it, save it alone.'),
    );
  };

  let failure: HangmanError | undefined;
  const read: { part: Part; reading: Reading }[] = [];
  for (const part of parts) {
    const lines = 'text' in part && hasTable ? linesOf(part) : undefined;
    if (lines?.every(isSentence)) continue;
    try {
      if (lines && (lines.length < MIN_LIST_LINES || most(lines, isSentence))) drop(part);
      else read.push({ part, reading: readPart(part, given) });
    } catch (error) {
      // The chosen columns need not be on every sheet.
      if (!(error instanceof HangmanError)) throw error;
      failure ??= error;
      drop(part);
    }
  }
  if (failure && !read.length) throw failure;

  const isNotes = ({ part, reading }: (typeof read)[number]): boolean =>
    !isHeaded(reading) &&
    (kindOf(part.name ?? '') === 'hint' ||
      (most(linesOf(part), isSentence) && most(wordsOf(reading), isSentence)) ||
      (linesOf(part).every(isSentence) && reading.format === 'inline'));
  const kept = read.every(isNotes) ? read : read.filter((each) => !isNotes(each));
  for (const each of read) if (!kept.includes(each)) drop(each.part);
  const [first = readPlain('', {}), second] = kept.map(({ reading }) => reading);
  for (const { part, reading } of kept) {
    warnings.push(...(reading.warnings ?? []));
    if (isHeaded(reading) || !kept.some((other) => isHeaded(other.reading))) continue;
    warnings.push(
      declare(
        'categories',
        part.name ?? wordsOf(reading)[0] ?? '',
        'has no header, and was read as words too. Hide or remove it to leave it out.',
      ),
    );
  }
  const withSheet = (entry: Entry, index: number): Entry[] => {
    const word = typeof entry === 'string' ? { text: entry } : entry;
    return [{ ...word, category: word.category ?? kept[index]?.part.name }];
  };
  const entries = second
    ? expandEntries(
        kept.map(({ reading }) => reading.entries),
        withSheet,
      )
    : first.entries;
  return { ...first, entries, warnings, locale: first.locale ?? document.locale };
}
