import type { ListInput } from '../../core/words/decode.js';
import { readFile } from '../../core/words/readers/file.js';
import { OPENERS } from '../../core/words/readers/openers.js';
import { FIRST_READER } from '../../core/words/readers/typed.js';
import { WordPool, type ParseOptions } from '../../core/words/word-pool.js';
import { later } from './later.js';

const firstReader = later(FIRST_READER);
const fileReader = later(readFile);
const openers = later(OPENERS);

const TABLE_ADDRESS = /\b[ct]sv\b/i;

/** Sends for the readers that an address suggests, so that they arrive beside the list. Its content still decides. */
export const fetchReaders = (address: string): Promise<unknown> =>
  Promise.all([firstReader.load(), TABLE_ADDRESS.test(address) && fileReader.load()]);

/** As `WordList.parse`, but the code for tables is a part of its own, and so is that for workbooks, JSON and Anki. */
export async function readList(input: ListInput, options: ParseOptions, address?: string): Promise<WordPool> {
  const { needsOpeners, readTypedFile } = await firstReader.load();
  const isText = !needsOpeners(input, options);
  const typed = isText && readTypedFile(input, options);
  if (typed) return new WordPool(typed, options);
  const [read, needed] = await Promise.all([fileReader.load(), isText ? undefined : openers.load()]);
  return new WordPool(read(input, options, needed, address), options);
}
