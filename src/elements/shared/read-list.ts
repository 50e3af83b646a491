import type { ListInput } from '../../core/words/decode.js';
import type { Readers } from '../../core/words/readers/file.js';
import { WordPool, type ParseOptions } from '../../core/words/word-pool.js';
import { part } from './parts.js';

const fileReader = part('readFile');
const otherReaders = { tables: part('readTable'), files: part('files') };

const TABLE_ADDRESS = /\b[ct]sv\b/i;

/** Sends for the readers that an address suggests, so that they arrive beside the list. Its content still decides. */
export const fetchReaders = (address: string): Promise<unknown> =>
  Promise.all([fileReader.load(), TABLE_ADDRESS.test(address) && otherReaders.tables.load()]);

/** As `WordList.parse`, but each reader is fetched when a file needs it. */
export async function readList(input: ListInput, options: ParseOptions, address?: string): Promise<WordPool> {
  const read = await fileReader.load();
  let readers: Partial<Readers> = {};
  for (;;) {
    const file = read(input, options, readers, address);
    if (typeof file !== 'string') return new WordPool(file, options);
    readers = { ...readers, [file]: await otherReaders[file].load() };
  }
}
