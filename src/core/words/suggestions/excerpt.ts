// The start of a file, which can be read in many ways at little cost.
import { HangmanError } from '../../errors.js';
import type { Word } from '../../word.js';
import { decode, toBytes, type ListInput } from '../decode.js';
import { openDocument } from '../documents/index.js';
import type { Part } from '../documents/types.js';
import { readDocument, textOf } from '../readers/document.js';
import { markedFormat, unfence } from '../readers/file-kinds.js';
import { checkOptions, isBinary, readFile } from '../readers/file.js';
import { files } from '../readers/other-files.js';
import { filled, hasLetter, headOf, SAMPLE_ROWS } from '../readers/sample.js';
import type { ColumnLayout, ListFormat, ReadingOptions } from '../reading.js';
import type { ListWarning } from '../warning.js';
import { ParsedFile, WordPool, type ParseOptions } from '../word-pool.js';

export interface NumberedLine {
  readonly text: string;
  readonly number: number;
  readonly startsBlock: boolean;
}

/** A file's first lines, and what one reading makes of them. */
export interface Look {
  /** From the first line on that is no title. There are none in JSON and other files that are not read by lines. */
  readonly lines: readonly NumberedLine[];
  readonly format?: ListFormat;
  /** The language that the caller asked for. */
  readonly locale?: string;
  readonly words: readonly Word[];
  readonly layout: readonly ColumnLayout[];
  readonly warnings: readonly ListWarning[];
}

const MAX_LINES = 2 * SAMPLE_ROWS;
const MAX_LENGTH = 50_000;

const firstLines = (text: string): string =>
  text
    .slice(0, MAX_LENGTH)
    .split(/\r\n?|\n/, MAX_LINES)
    .join('\n');

function numberLines(text: string): NumberedLine[] {
  const lines = text.split('\n');
  const numbered = lines.map((line, index) => ({
    text: line,
    number: index + 1,
    startsBlock: !/[^\s,;]/.test(lines[index - 1] ?? ''),
  }));
  return numbered.filter((line) => hasLetter(line.text));
}

/** The text that is judged, and a way to read it. */
function open(input: ListInput, options: ParseOptions): [string, (options: ParseOptions) => ParsedFile] {
  const { encoding, maxBytes } = options;
  const document = typeof input !== 'string' && isBinary(input, options) && openDocument(toBytes(input, maxBytes), maxBytes);
  if (document) {
    const shorten = (part: Part): Part =>
      'text' in part ? { ...part, text: firstLines(part.text) } : { ...part, rows: part.rows.slice(0, MAX_LINES) };
    const parts = document.parts.slice(0, SAMPLE_ROWS).map(shorten);
    const texts = filled(parts.map(textOf));
    const [longest = ''] = texts.sort((one, other) => other.length - one.length);
    return [longest, (chosen): ParsedFile => readDocument({ parts }, checkOptions(chosen))];
  }
  const file = unfence(decode(input, encoding, maxBytes));
  const format = markedFormat(headOf(file), checkOptions(options).format);
  const text = format === 'json' || format === 'kvtml' ? file : firstLines(file);
  return [format ? '' : text, (chosen): ParsedFile => readFile(text, chosen, files)];
}

export function openExcerpt(input: ListInput, options: ParseOptions): (choice: ReadingOptions) => Look {
  const [text, read] = open(input, options);
  const allLines = numberLines(text);
  const looks = new Map<string, Look>();

  function look(chosen: ParseOptions): Look {
    const { reading, text: contents } = read(chosen);
    const { format, layout = [], warnings = [] } = reading;
    const titles = warnings.flatMap(({ reason, line }) => (reason === 'line-dropped' && line ? line : []));
    const lines = allLines.filter(({ number }) => number >= (chosen.firstLine ?? 1) && !titles.includes(number));
    const entries = {
      ...reading.entries,
      span: reading.entries.large ? Math.min(reading.entries.span, MAX_LINES) : reading.entries.span,
    };
    return {
      lines,
      format,
      layout,
      warnings,
      locale: chosen.locale,
      words: orNone(() => [...new WordPool(new ParsedFile(contents, { ...reading, entries }), chosen)]) ?? [],
    };
  }

  return (choice) => {
    const key = JSON.stringify(choice);
    const chosen = { ...options, ...choice };
    const found = looks.get(key) ??
      (key === '{}' ? look(chosen) : orNone(() => look(chosen))) ?? { lines: [], words: [], layout: [], warnings: [] };
    looks.set(key, found);
    return found;
  };
}

/** A guess may name a column that the file lacks, or leave no word to play. */
function orNone<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof HangmanError) return undefined;
    throw error;
  }
}
