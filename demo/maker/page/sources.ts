// Gets a list's bytes, from a file or a sheet, and turns them into text.
import { sheetCsvUrl } from '../../../src/core/words/sheet-link.js';

/** Less than the library reads, since the maker checks every entry before it shows anything. */
const MAX_MIB = 16;

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { 'utf-8': '239,187', 'utf-16le': '255,254', 'utf-16be': '254,255' };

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

/** As in the library, a byte order mark beats the named encoding. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const start = bytes.subarray(0, 2).join();
  const marked = Object.keys(BYTE_ORDER_MARKS).find((name) => BYTE_ORDER_MARKS[name] === start);
  return new TextDecoder(marked ?? encoding).decode(bytes);
}
