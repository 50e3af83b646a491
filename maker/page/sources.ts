// Gets a list's bytes, from a file or a sheet, and turns them into text.
import { csvFormat } from 'd3-dsv';
import { decode } from '../../src/core/words/decode.js';
import { sheetCsvUrl } from '../../src/core/words/sheet-link.js';

/** Less than the library reads, since the maker checks every entry before it shows anything. */
const MAX_MIB = 16;

export async function readBlob(blob: Blob): Promise<Uint8Array> {
  if (blob.size > MAX_MIB * 2 ** 20) throw new Error(`The list is larger than ${MAX_MIB} MiB. Use a smaller one.`);
  return new Uint8Array(await blob.arrayBuffer());
}

export function isSheetLink(text: string): boolean {
  return !/\s/.test(text.trim()) && !!sheetCsvUrl(text);
}

/** Not `WordList.load`, which keeps the text to itself: the teacher needs it to see lines and to correct them. */
export async function readSheet(link: string): Promise<Uint8Array> {
  const address = sheetCsvUrl(link);
  if (!address) throw new Error('That is not the link of a Google Sheet. Copy it from the sheet’s Share button.');
  const response = await fetch(address).catch(() => undefined);
  // A private sheet answers with a sign-in page, a refusal or a blocked request.
  if (response?.ok && !response.headers.get('content-type')?.includes('html')) return readBlob(await response.blob());
  throw new Error('The sheet could not be opened. Check the connection, and share the sheet with “Anyone with the link”.');
}

/** A workbook or a document becomes a table that can be edited. Throws what to do with one that cannot be opened. */
export function textOf(bytes: Uint8Array, encoding: string): string {
  const text = decode(bytes, encoding);
  if (!text.includes('\0')) return text;
  const list = Hangman.WordList.parse(bytes);
  return csvFormat([...list].map(({ text, ...clues }) => ({ [list.locale ?? 'word']: text, ...clues })));
}
