import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { HangmanError } from '../../../src/core/errors.ts';
import { openDocument, openKvtml } from '../../../src/core/words/documents/index.ts';
import { bomb, docxParts, inline, links, odfParts, xlsxParts, zip } from './documents-builders.js';

const binary = (text) => Buffer.from(text, 'latin1');
const COMPOUND = binary('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');
const odsCell = (cell, row) =>
  odfParts(
    'spreadsheet',
    `<table:table><table:table-row ${row}><table:table-cell ${cell}><text:p>owl<text:s text:c="2"/></text:p></table:table-cell></table:table-row></table:table>`,
  );
const paragraph = '<w:p><w:r><w:t>owl</w:t></w:r></w:p>';
const SAMPLES = [
  xlsxParts(`<row r="1">${inline('owl', 'A1')}<c t="s"><v>0</v></c><c s="0"><v>1</v></c></row>`, {
    strings: '<si><t>hoots</t></si>',
    after: '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>',
  }),
  docxParts(`${paragraph}<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph}</w:tc></w:tr></w:tbl>`),
  odsCell('table:number-columns-repeated="2"', 'table:number-rows-repeated="2"'),
  odfParts('text', '<text:h text:outline-level="1">Birds</text:h><text:p>owl</text:p>'),
];

test('a file that holds no list says what it is and what to do', () => {
  const sheet = 'xl/worksheets/sheet1.xml';
  const cases = [
    [binary('\xff\xd8\xff\xe0'), 'picture', /JPEG.*a picture/],
    [binary('\x89PNG\r\n'), 'picture', /PNG/],
    [binary('GIF89a'), 'picture', /GIF/],
    [binary('RIFF\n\0\0\0WEBP'), 'picture', /WebP/],
    [binary('\0\0\0\x18ftypheic'), 'picture', /HEIC/],
    [COMPOUND, 'old-office', /Save it as \.xlsx or \.docx/],
    [Buffer.concat([COMPOUND, Buffer.from('EncryptedPackage', 'utf16le')]), 'locked', /password/],
    [zip({ ...SAMPLES[3], 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), 'locked', /password/],
    [binary('%PDF-1.7'), 'copy-words', /PDF.*paste/],
    [binary('{\\rtf1'), 'copy-words', /RTF/],
    [zip({ 'Index/Document.iwa': '' }), 'copy-words', /Numbers/],
    [zip({ 'collection.anki2': '' }), 'copy-words', /Anki/],
    [zip(odfParts('presentation', '')), 'copy-words', /OpenDocument/],
    [zip({ '_rels/.rels': links([['officeDocument', 'p.xml']]), 'p.xml': '<p:presentation/>' }), 'copy-words', /PowerPoint/],
    [zip(SAMPLES[0]).subarray(0, 400), 'damaged', /Save it again/],
    [zip({ ...SAMPLES[0], [sheet]: SAMPLES[0][sheet].replace(/<\/sheetData>.*/, '') }), 'damaged', /damaged/],
    [zip({ ...SAMPLES[0], 'xl/sharedStrings.xml': '<sst/>' }), 'damaged', /damaged/],
  ];
  for (const [bytes, reason, message] of cases) {
    assert.throws(
      () => openDocument(bytes),
      (error) => error.code === 'unreadable-list' && error.details.reason === reason && message.test(error.message),
      String(message),
    );
  }
});

test('only the parts that are read count towards maxBytes', () => {
  const padding = ' '.repeat(50_000);
  assert.equal(openDocument(zip({ ...SAMPLES[0], 'xl/media/photo.png': padding }), 10_000).parts.length, 1);
  assert.throws(() => openDocument(zip(xlsxParts(padding)), 10_000), { code: 'too-large' });
});

test('a small file cannot grow without end', () => {
  const files = [
    odsCell('table:number-columns-repeated="16384"', 'table:number-rows-repeated="1048576"'),
    xlsxParts(`<row>${inline('owl', 'XFD1')}</row>`.repeat(300)),
    xlsxParts(`<row>${'<c t="s"><v>0</v></c>'.repeat(2000)}</row>`, { strings: `<si><t>${'a'.repeat(100_000)}</t></si>` }),
    docxParts('<a/>'.repeat(2 ** 20)),
  ];
  for (const parts of files) assert.throws(() => openDocument(zip(parts, 1)), { code: 'too-large' });
});

test('XML that is broken off or nested too deeply is damaged', () => {
  const nested = (tag) => `<${tag}>`.repeat(166_000) + `</${tag}>`.repeat(166_000);
  assert.throws(() => openDocument(zip(docxParts(nested('w:sdt')), 1)), { code: 'unreadable-list' });
  for (const text of [`<kvtml><lessons>${nested('container')}</lessons></kvtml>`, '<kvtml><e><o>owl</o></e>']) {
    assert.throws(() => openKvtml(text), { code: 'unreadable-list', message: /KVTML.*damaged/ });
  }
});

function opensOrRefuses(open) {
  try {
    for (const part of open()?.parts ?? []) {
      for (const text of part.rows?.flat() ?? [part.text]) assert.equal(typeof text, 'string');
    }
  } catch (error) {
    if (!(error instanceof HangmanError)) throw error;
  }
}

test('a zip with flipped bits or a lost end opens or is refused', () => {
  const files = fc.constantFrom(...SAMPLES.flatMap((parts) => [zip(parts), zip(parts, 0)]));
  const property = fc.property(files, fc.array(fc.nat(), { maxLength: 4 }), fc.nat(9999), (file, flips, length) => {
    const bytes = file.slice(0, length);
    for (const bit of flips) bytes[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
    opensOrRefuses(() => openDocument(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

const isDamaged = (error) => error.details?.reason === 'damaged';

test('a file with one flipped bit gives the same document or is refused as damaged', () => {
  const files = SAMPLES.flatMap((parts) => [zip(parts), zip(parts, 0)]);
  function check(file, bit) {
    const bytes = file.slice();
    bytes[bit >> 3] ^= 1 << (bit & 7);
    const expected = openDocument(file);
    try {
      return isDeepStrictEqual(openDocument(bytes), expected);
    } catch (error) {
      return isDamaged(error);
    }
  }
  const flips = fc.constantFrom(...files).chain((file) => fc.tuple(fc.constant(file), fc.nat(file.length * 8 - 1)));
  fc.assert(
    fc.property(flips, ([file, bit]) => check(file, bit)),
    { seed: 1, numRuns: 1000, unbiased: true },
  );
  // Too few for chance to find: the signature, and the record that counts the parts.
  for (let bit = -22 * 8; bit < 4 * 8; bit++) assert.ok(check(files[0], bit < 0 ? files[0].length * 8 + bit : bit), `bit ${bit}`);
});

test('a part that is renamed in the directory alone does not go missing in silence', () => {
  const bytes = Buffer.from(zip(SAMPLES[1]));
  bytes[bytes.lastIndexOf('document.xml.rels')] ^= 1;
  assert.throws(() => openDocument(bytes), isDamaged);
});

test('a zip with a comment, or with its sizes in Zip64 fields, opens', () => {
  const plain = Buffer.from(zip(SAMPLES[0]));
  const commented = Buffer.concat([plain, Buffer.from('note')]);
  commented.writeUInt16LE(4, plain.length - 2);
  assert.deepEqual(openDocument(commented), openDocument(plain));

  const sizeField = (text) => Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer);
  const parts = Object.entries(SAMPLES[0]).map(([name, text]) => [
    name,
    [Buffer.from(text), { extra: { 0xabcd: sizeField(text) } }],
  ]);
  const wide = Buffer.from(zipSync(Object.fromEntries(parts)));
  for (let at = 0; (at = wide.indexOf('PK\x01\x02', at + 1)) > 0;) {
    wide.writeUInt32LE(0xffffffff, at + 24);
    // fflate will not write the field under its own id.
    wide.writeUInt16LE(1, at + 46 + wide.readUInt16LE(at + 28));
  }
  assert.deepEqual(openDocument(wide), openDocument(plain));
});

test('an address that no sheet has is damage', () => {
  for (const address of ['AAAAA', 'A\u{ff11}', 'Aq1', 'XFE1', 'ZZZZZZZZ1', '11']) {
    assert.throws(() => openDocument(zip(xlsxParts(`<row>${inline('owl', address)}</row>`))), isDamaged, address);
  }
  for (const row of ['-1', '1.5', '1e99']) {
    assert.throws(() => openDocument(zip(xlsxParts(`<row r="${row}">${inline('owl')}</row>`))), isDamaged, row);
  }
});

test('XML with pieces cut out or put in opens or is refused', () => {
  const pieces = ['', ...'<|>|</|/>|"|<!--|<![CDATA[|<?|<script>|<style>|&#x110000;|-1|.5|1e99|99999999999'.split('|')];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...pieces)), { minLength: 1, maxLength: 3 });
  const kvtml = '<kvtml><entries><entry id="0"><translation><text>owl</text></translation></entry></entries></kvtml>';
  const property = fc.property(fc.constantFrom(...SAMPLES), fc.nat(), edits, (parts, pick, changes) => {
    const edit = (xml) =>
      changes.reduce(
        (text, [at, cut, piece]) => text.slice(0, at % xml.length) + piece + text.slice((at % xml.length) + cut),
        xml,
      );
    const name = Object.keys(parts)[pick % Object.keys(parts).length];
    opensOrRefuses(() => openDocument(zip({ ...parts, [name]: edit(parts[name]) }, 0)));
    opensOrRefuses(() => openKvtml(edit(kvtml)));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('a zip that inflates to gigabytes is refused in little memory, whatever size it claims', () => {
  const script = `
    import { readFileSync } from 'node:fs';
    import { openDocument } from '${new URL('../../../src/core/words/documents/index.ts', import.meta.url)}';
    try { openDocument(readFileSync(0)); } catch ({ code }) { console.log(code, process.resourceUsage().maxRSS); }`;
  const options = ['--max-old-space-size=128', '--import', 'tsx', '--input-type=module', '--eval', script];
  for (const [size, expected] of [
    [3 * 2 ** 30, 'too-large'],
    [1000, 'unreadable-list'],
  ]) {
    const { stdout, stderr } = spawnSync(process.execPath, options, { input: bomb(size), timeout: 60_000, encoding: 'utf8' });
    const [code, kilobytes] = stdout.split(' ');
    assert.equal(code, expected, stderr);
    assert.ok(parseInt(kilobytes) < 500_000, stdout);
  }
});
