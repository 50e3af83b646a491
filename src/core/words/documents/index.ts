import type { FileReason } from '../../errors.js';
import { Archive } from './archive.js';
import { Budget } from './budget.js';
import { readDocx } from './docx.js';
import { readOdf } from './odf.js';
import { orDamaged, refusal } from './refusals.js';
import type { Document } from './types.js';
import { readXlsx } from './xlsx.js';
import { nameOf, parseXml } from './xml.js';

export { openKvtml } from './kvtml.js';
export type { Document } from './types.js';

const SIGNATURE_BYTES = 12;
const ZIP = 'PK\x03\x04';
const ZIP_END = 'PK\x05\x06';
const ZIP_END_BYTES = 22;
/** The container of .xls and .doc, and of newer files that have a password. */
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

const REFUSED: readonly (readonly [signature: RegExp, reason: FileReason, subject: string])[] = [
  [/^\xff\xd8\xff/, 'picture', 'JPEG'],
  [/^\x89PNG/, 'picture', 'PNG'],
  [/^GIF8[79]a/, 'picture', 'GIF'],
  [/^RIFF.{4}WEBP/s, 'picture', 'WebP'],
  [/^\0.{3}ftyp(hei|m[is]f1)/s, 'picture', 'HEIC'],
  [/^\0.{3}ftypavi/s, 'picture', 'AVIF'],
  [/^(II\*\0|MM\0\*)/, 'picture', 'TIFF'],
  [/^BM.{4}\0{4}/s, 'picture', 'BMP'],
  [/^%PDF-/, 'copy-words', 'PDF'],
  [/^\{\\rtf/, 'copy-words', 'RTF'],
];

function readZip(archive: Archive): Document {
  const type = archive.find('mimetype') ?? '';
  if (/opendocument\.(spreadsheet|text)/.test(type)) return readOdf(archive);
  const path = archive.links('').find((link) => link.type === 'officeDocument')?.path;
  if (!path) throw refusal('copy-words', type.includes('opendocument') ? 'OpenDocument' : 'Numbers, Pages, Anki, ZIP');
  if (path.endsWith('.bin')) throw refusal('old-office', '.xlsb');
  const root = parseXml(archive.xml(path));
  if (nameOf(root) === 'workbook') return readXlsx(archive, path, root);
  if (nameOf(root) === 'document') return { parts: readDocx(archive, path, root) };
  throw refusal('copy-words', nameOf(root) === 'presentation' ? 'PowerPoint' : 'Office');
}

/** Opens a workbook or a document, and refuses files known to hold no list. Anything else is left to be read as text. */
export function openDocument(bytes: Uint8Array, maxBytes?: number): Document | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  // A zip whose first bytes are damaged is still known by its end, and must not be played as text.
  if (start.startsWith(ZIP) || String.fromCharCode(...bytes.subarray(-ZIP_END_BYTES)).startsWith(ZIP_END)) {
    return orDamaged('Office, ZIP', () => readZip(new Archive(bytes, new Budget(maxBytes))));
  }
  if (start.startsWith(COMPOUND_FILE)) {
    const isLocked = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    throw isLocked ? refusal('locked', 'Excel, Word') : refusal('old-office', '.xls, .doc');
  }
  for (const [signature, reason, subject] of REFUSED) if (signature.test(start)) throw refusal(reason, subject);
  return undefined;
}
