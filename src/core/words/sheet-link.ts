import { HangmanError } from '../errors.js';

const SHEET_LINK = /^(?:(?:https?:)?\/\/)?docs\.google\.com\/(?:a\/[^/]+\/)?spreadsheets\/(?:u\/\d+\/)?d\/(e\/)?([\w-]+)/i;

/** The CSV address behind a Google Sheet's share or publish link; `undefined` for any other address. */
export function sheetCsvUrl(link: string): string | undefined {
  const [, isPublished, id] = SHEET_LINK.exec(link.trim()) ?? [];
  if (!id) return undefined;
  if (/[=:][ct]sv\b/.test(link)) return link.trim().replace(/^(\/\/)?(?=docs)/i, 'https://');
  // The tab, and the key without which a sheet that was shared long ago stays closed.
  const kept = [/[?&#](gid=\d+)/, /[?&](resourcekey=[\w-]+)/].flatMap((parameter) => parameter.exec(link)?.[1] ?? []);
  // `gviz` allows other origins. One stated header row keeps it from merging rows that it takes for headers.
  const path = isPublished ? `e/${id}/pub?output=csv` : `${id}/gviz/tq?tqx=out:csv&headers=1`;
  return [`https://docs.google.com/spreadsheets/d/${path}`, ...kept].join('&');
}

/** A private sheet answers with a sign-in page, a refusal or a blocked request, so all three get this advice. */
function explainFailure(cause: unknown): never {
  if (!(cause instanceof HangmanError) || (cause.code !== 'load-failed' && cause.code !== 'unreadable-list')) throw cause;
  const message = 'The Google Sheet could not be opened. Check the connection, and share the sheet with "Anyone with the link".';
  throw new HangmanError('load-failed', message, { reason: 'private-sheet', cause });
}

/** Loads a list from its address, or from the CSV behind it if that is a sheet's link. */
export function followLink<List>(link: string, load: (address: string) => Promise<List>): Promise<List> {
  const sheet = sheetCsvUrl(link);
  return sheet ? load(sheet).catch(explainFailure) : load(link);
}
