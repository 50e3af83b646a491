import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { Budget } from './budget.js';
import { attribute, checkClosed, childrenOf, parseXml } from './xml.js';

/** How one part of an Office Open XML file points to another. */
export interface Link {
  readonly id?: string;
  /** The last word of the type's address, which strict and transitional files share. */
  readonly type?: string;
  readonly path: string;
}

const plainPath = (path: string): string => path.replaceAll('\\', '/').toLowerCase();

/** A zip of XML parts, each inflated only when it is asked for. */
export class Archive {
  constructor(
    private readonly bytes: Uint8Array,
    readonly budget: Budget,
  ) {}

  /** A part never grows past the size that it claims: the library inflates into a buffer of that size. */
  find(path: string): string | undefined {
    const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
      // Each search walks the whole directory, so that counts too.
      this.budget.fill(1);
      if (plainPath(name) !== plainPath(path)) return false;
      this.budget.inflate(Math.max(size, originalSize));
      return true;
    };
    const [part] = Object.values(unzipSync(this.bytes, { filter }));
    return part && legacyHookDecode(part, 'utf-8');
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
