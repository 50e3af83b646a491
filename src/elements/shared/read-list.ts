import type { ListInput } from '../../core/words/decode.js';
import { WordPool, type ParseOptions } from '../../core/words/word-pool.js';
import { part } from './parts.js';

const plainReader = part('readPlain');
const textReader = part('readFile');
const fileReaders = part('files');

const NOT_PLAIN = /\b([ct]sv|json|xlsx|docx|od[st])\b/i;

/** Sends for the readers that an address suggests, so that they arrive beside the list. Its content still decides. */
export const fetchReaders = (address: string): Promise<unknown> =>
  Promise.all([plainReader.load(), NOT_PLAIN.test(address) && textReader.load()]);

/** As `WordList.parse`, but each reader is fetched when a file needs it. */
export async function readList(input: ListInput, options: ParseOptions, address?: string): Promise<WordPool> {
  const plain = (await plainReader.load())(input, options);
  if (plain) return new WordPool(plain, options);
  const read = await textReader.load();
  return new WordPool(
    read(input, options, undefined, address) ?? read(input, options, await fileReaders.load(), address),
    options,
  );
}
