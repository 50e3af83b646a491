import { WordPool, type ParseOptions } from '../../core/words/word-pool.js';
import type { ListInput } from '../../core/words/decode.js';
import { needsOpeners, readFile } from '../../core/words/readers/file.js';
import { OPENERS } from '../../core/words/readers/openers.js';
import { later } from './later.js';

const openers = later(OPENERS);

/** As `WordList.parse`, but the code for workbooks, JSON and Anki is a part of its own. */
export async function readList(input: ListInput, options: ParseOptions, address?: string): Promise<WordPool> {
  const needed = needsOpeners(input, options) ? await openers.load() : undefined;
  return new WordPool(readFile(input, options, needed, address), options);
}
