// Small office files, written as XML so that each test shows what it is about.
import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const zip = (parts, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), { level, mtime: '2020-01-01' });

export const links = (targets, types = TYPES) =>
  `<?xml version="1.0"?>\r\n<Relationships>${targets
    .map(([type, target], index) => `<Relationship Id="rId${index}" Type="${types}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const inline = (text, address) => `<c ${address ? `r="${address}" ` : ''}t="inlineStr"><is><t>${text}</t></is></c>`;

export const xlsxParts = (rows, { strings = '', styles = '', after = '', settings = '' } = {}) => ({
  '_rels/.rels': links([['officeDocument', 'xl/workbook.xml']]),
  'xl/workbook.xml': `<workbook>${settings}<sheets><sheet name="One" sheetId="1" r:id="rId0"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': links([
    ['worksheet', 'worksheets/sheet1.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
    ['styles', 'styles.xml'],
  ]),
  'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
  'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
});

export const docxParts = (body, styles = '') => ({
  '_rels/.rels': links([['officeDocument', 'word/document.xml']]),
  'word/_rels/document.xml.rels': links([['styles', 'styles.xml']]),
  'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
  'word/styles.xml': `<w:styles>${styles}</w:styles>`,
});

export const odfParts = (kind, body, styles = '') => ({
  mimetype: `application/vnd.oasis.opendocument.${kind}`,
  'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
});

/** A zip whose only part is 3 GiB of spaces, and claims to be `size` bytes. */
export function bomb(size) {
  const block = deflateRawSync(Buffer.alloc(2 ** 22, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([...Array(768).fill(block), deflateRawSync('')]);
  const bytes = Buffer.from(zip({ '_rels/.rels': ' '.repeat(stream.length) }, 0));
  const directory = bytes.lastIndexOf('PK\x01\x02');
  stream.copy(bytes, directory - stream.length);
  bytes.writeUInt16LE(8, directory + 10);
  bytes.writeUInt32LE(size, directory + 24);
  return bytes;
}
