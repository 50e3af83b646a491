import type { ListInput } from '../../core/words/decode.js';
import { readFile } from '../../core/words/readers/file.js';
import { OPENERS } from '../../core/words/readers/openers.js';
import { needsOpeners } from '../../core/words/readers/peek.js';
import { readTypedFile } from '../../core/words/readers/typed.js';
import { WordPool, type ParseOptions } from '../../core/words/word-pool.js';
import { later } from './later.js';

const fileReader = later(readFile);
const openers = later(OPENERS);

/** As `WordList.parse`, but the code for tables is a part of its own, and so is that for workbooks, JSON and Anki. */
export async function readList(input: ListInput, options: ParseOptions, address?: string): Promise<WordPool> {
  const isText = !needsOpeners(input, options);
  const typed = isText && readTypedFile(input, options);
  if (typed) return new WordPool(typed, options);
  const [read, needed] = await Promise.all([fileReader.load(), isText ? undefined : openers.load()]);
  return new WordPool(read(input, options, needed, address), options);
}
