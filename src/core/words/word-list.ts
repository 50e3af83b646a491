import { decode, type ListInput } from './decode.js';
import { download, type DownloadOptions } from './download.js';
import { read } from './readers/index.js';
import type { ColumnChoice, FormatOption } from './reading.js';
import { explainSheetFailure, sheetCsvUrl } from './sheet-link.js';
import { ParsedFile, WordPool, type ListOptions } from './word-pool.js';

export interface ParseOptions extends ListOptions {
  /** By default the content decides. */
  readonly format?: FormatOption;
  /** Which column or JSON key holds what. By default the header or the content decides. */
  readonly columns?: ColumnChoice;
  /** For bytes with no byte order mark. Default UTF-8. */
  readonly encoding?: string;
  /** The largest file that is read. Default 128 MiB. */
  readonly maxBytes?: number;
}

export interface LoadOptions extends ParseOptions, DownloadOptions {}

/** The built-in `WordSource`: a lazy shuffle in which no word repeats until all that match were played. */
export class WordList extends WordPool {
  /** Reads a file's bytes or text. */
  static parse(input: ListInput, options: ParseOptions = {}): WordList {
    const text = decode(input, options.encoding, options.maxBytes);
    return new WordList(new ParsedFile(text, read(text, options.format)), options);
  }

  /** Fetches and reads a file, or a Google Sheet by its share or publish link. */
  static async load(url: string | URL, options: LoadOptions = {}): Promise<WordList> {
    const sheet = sheetCsvUrl(String(url));
    const loading = download(sheet ?? String(url), options).then((bytes) => WordList.parse(bytes, options));
    return sheet ? loading.catch(explainSheetFailure) : loading;
  }
}
