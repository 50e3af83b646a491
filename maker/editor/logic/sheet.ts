// A Google Sheet as a file, to be looked over like any other. `WordList.load` gives only the words that it chose.

const SHEET_LINK = /^(?:https?:\/\/)?docs\.google\.com\/(?:a\/[^/]+\/)?spreadsheets\/(?:u\/\d+\/)?d\/(e\/)?([\w-]+)\S*$/i;

/** Where the cells behind a sheet's link are. A test compares it with the address that the package asks. */
export function cellsAddress(text: string): string | undefined {
  const [link, isPublished, id] = SHEET_LINK.exec(text.trim()) ?? [];
  if (!link) return undefined;
  if (/[=:][ct]sv\b/.test(link)) return link.replace(/^(?=docs)/i, 'https://');
  const path = isPublished ? `pub?output=csv` : `gviz/tq?tqx=out:csv&headers=1`;
  const kept = ['gid', 'resourcekey'].flatMap((name) => new RegExp(`(?<=[?&#])${name}=[\\w-]+`).exec(link) ?? []);
  return [`https://docs.google.com/spreadsheets/d/${isPublished ?? ''}${id}/${path}`, ...kept].join('&');
}

/** `undefined` if it cannot be reached in time, or is private, when Google answers with a page to sign in on. */
export async function fetchSheet(address: string, signal: AbortSignal): Promise<File | undefined> {
  try {
    const response = await fetch(address, { signal });
    const content = await response.blob();
    return response.ok && !content.type.includes('html') ? new File([content], 'Google Sheets') : undefined;
  } catch {
    return undefined;
  }
}
