import type { ListInput } from './decode.js';
import { downloadFile, type DownloadOptions } from './download.js';
import { readFile } from './readers/file.js';
import { files } from './readers/other-files.js';
import { followLink } from './sheet-link.js';
import { WordPool, type ParseOptions } from './word-pool.js';

export type { ParseOptions };

export interface LoadOptions extends ParseOptions, DownloadOptions {}

/** The built-in `WordSource`: a lazy shuffle in which no word repeats until all that match were played. */
export class WordList extends WordPool {
  /** Reads a file's bytes or text. */
  static parse(input: ListInput, options: ParseOptions = {}): WordList {
    return new WordList(readFile(input, options, files), options);
  }

  /** Fetches and reads a file, or a Google Sheet by its share or publish link. */
  static async load(url: string | URL, options: LoadOptions = {}): Promise<WordList> {
    return followLink(String(url), async (address) => {
      const file = await downloadFile(address, options);
      return new WordList(readFile(file.bytes, options, files, file.url), options);
    });
  }
}
