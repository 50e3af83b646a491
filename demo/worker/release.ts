// The files of the release that this worker belongs to. An address is relative to the site, and names one version of a file.

/** Each address, with those that it needs. Filled in by scripts/service-worker.js. */
declare const RELEASE: Readonly<Record<string, readonly string[]>>;

export const ADDRESSES: readonly string[] = Object.keys(RELEASE);

/** What a file is called in every release. */
export const nameOf = (address: string): string => address.replace(/[?#].*/, '').replace(/^(assets\/.*)\.\w+\.js$/, '$1');

export const isPage = (address: string): boolean => nameOf(address).endsWith('.html');

/** This release's version of a file. A host may serve a page without its `.html`. */
export function currentAddress(address: string): string | undefined {
  const name = nameOf(address) || 'index.html';
  return ADDRESSES.find((other) => [name, `${name}.html`].includes(nameOf(other)));
}

/** The files with these names, and all that they need. */
export function neededFor(names: readonly string[]): Set<string> {
  const needed = new Set(ADDRESSES.filter((address) => names.includes(nameOf(address))));
  for (const address of needed) for (const other of RELEASE[address] ?? []) needed.add(other);
  return needed;
}

/** A host has only its latest release, and has parts of two while files are being replaced. */
export async function isOfRelease(address: string, content: ArrayBuffer): Promise<boolean> {
  if (isPage(address)) {
    // Some hosts add to a page, so it is known by the versions of the code that it names.
    const code = new TextDecoder().decode(content).match(/(?<=")(assets\/[^"]+|[\w.-]+\.(js|css)\?v=\w{8})(?=")/g);
    const own = code?.filter((named) => currentAddress(named)) ?? [];
    return own.length > 0 && own.every((named) => named in RELEASE);
  }
  const version = address.split('?v=')[1];
  if (!version) return true;
  const hash = new DataView(await crypto.subtle.digest('SHA-256', content));
  return hash.getUint32(0) === parseInt(version, 16);
}
