import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Budget } from './budget.js';
import { attribute, checkClosed, childrenOf, parseXml } from './xml.js';
import { plainPath, readDirectory, unpack, type ZipEntry } from './zip.js';

/** How one part of an Office Open XML file points to another. */
export interface Link {
  readonly id?: string;
  /** The last word of the type's address, which strict and transitional files share. */
  readonly type?: string;
  readonly path: string;
}

/** A zip of XML parts, each inflated only when it is asked for. */
export class Archive {
  readonly #entries: ReadonlyMap<string, ZipEntry>;

  constructor(
    bytes: Uint8Array,
    readonly budget: Budget,
  ) {
    this.#entries = readDirectory(bytes);
  }

  find(path: string): string | undefined {
    const entry = this.#entries.get(plainPath(path));
    if (!entry) return undefined;
    this.budget.inflate(Math.max(entry.data.length, entry.size));
    return legacyHookDecode(unpack(entry), 'utf-8');
  }

  /** A part that has to be there, and whole. */
  xml(path: string): string {
    return checkClosed(this.find(path) ?? '');
  }

  /** The links of a part, or with `''` those of the file itself. */
  links(path: string): Link[] {
    const nameStart = path.lastIndexOf('/') + 1;
    const xml = this.find(`${path.slice(0, nameStart)}_rels/${path.slice(nameStart)}.rels`);
    const inner = xml ? childrenOf(parseXml(xml)).filter((link) => attribute(link, 'TargetMode') !== 'External') : [];
    return inner.map((link) => ({
      id: attribute(link, 'Id'),
      type: attribute(link, 'Type')?.split('/').pop(),
      path: decodeURI(new URL(attribute(link, 'Target') ?? '', `file:///${path}`).pathname.slice(1)),
    }));
  }

  /** The part of a type that `links` lead to, or `''`. */
  linked(links: readonly Link[], type: string): string {
    const link = links.find((other) => other.type === type);
    return link ? this.xml(link.path) : '';
  }
}
