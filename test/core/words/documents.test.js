import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDocument, openKvtml } from '../../../src/core/words/documents/index.ts';
import { docxParts, inline, links, odfParts, xlsxParts, zip } from './documents-builders.js';

const open = (parts) => openDocument(zip(parts)).parts;
const sheet = (...input) => open(xlsxParts(...input))[0].rows;

test('a workbook holds text as shared, inline and formula strings', () => {
  const strings =
    '<si><r><rPr><b/></rPr><t xml:space="preserve">sea </t></r><r><t>eagle</t></r></si><si/>' +
    '<si><t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh><phoneticPr fontId="1"/></si>' +
    '<si>\n  <t>Lays_x000D_\neggs &amp; _x005F_x0041_</t>\n</si>';
  const shared = [0, 1, 2, 3].map((index) => `<c t="s"><v>${index}</v></c>`).join('');
  const others = `${inline('owl')}<c t="str"><f>LOWER("HEN")</f><v>hen</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="b"><v>0</v></c><c><f>A1</f></c>`;
  assert.deepEqual(sheet(`<row>${shared}</row><row>${others}</row>`, { strings }), [
    ['sea eagle', '', '東京', 'Lays\neggs & _x0041_'],
    ['owl', 'hen', 'TRUE', '', 'FALSE'],
  ]);
});

test('cells keep their places, and a huge gap is cut short', () => {
  const rows = sheet(
    `<row r="2">${inline('owl', 'B2')}${inline('hoots')}</row><row/><row>${inline('hen', 'AA4')}</row><row r="1048576">${inline('end')}</row>`,
  );
  assert.deepEqual(rows.slice(0, 3), [[], ['', 'owl', 'hoots'], []]);
  assert.equal(rows[3].indexOf('hen'), 26);
  assert.deepEqual([rows.length, rows.at(-1)], [10_005, ['end']]);
});

test('a category merged downwards reaches each row, and a merged title does not', () => {
  const rows = `<row>${inline('Title')}</row><row r="3">${inline('Birds')}${inline('owl')}</row><row>${inline('hen', 'B4')}</row><row>${inline('fox', 'B5')}</row>`;
  const after = '<mergeCells><mergeCell ref="A1:B2"/><mergeCell ref="A3:A4"/></mergeCells>';
  assert.deepEqual(sheet(rows, { after }), [['Title'], [], ['Birds', 'owl'], ['Birds', 'hen'], ['', 'fox']]);
});

test('visible worksheets come in tab order, whatever the prefixes and paths', () => {
  const strict = 'http://purl.oclc.org/ooxml/officeDocument/relationships';
  const page = (word) =>
    `\ufeff<x:worksheet><x:sheetData><x:row><x:c t="inlineStr"><x:is><x:t>${word}</x:t></x:is></x:c></x:row></x:sheetData><x:rowBreaks/></x:worksheet>`;
  const tabs = ['name="B &amp; b" rel:id="rId1"', 'name="Chart" rel:id="rId2"', 'name="A" state="visible" rel:id="rId0"'];
  const hidden = ['hidden', 'veryHidden'].map((state) => `name="${state}" state="${state}" rel:id="rId0"`);
  const targets = [
    ['worksheet', '/book/First%20sheet.xml'],
    ['worksheet', '../other/b.xml'],
    ['chartsheet', 'chart.xml'],
  ];
  const parts = open({
    '_rels/.rels': links([['officeDocument', '/book/main.xml']], strict),
    'book/main.xml': `<x:workbook><x:sheets>${[...tabs, ...hidden].map((tab) => `<x:sheet ${tab}/>`).join('')}</x:sheets></x:workbook>`,
    'book/_rels/main.xml.rels': links(targets, strict),
    'book/first sheet.xml': page('owl'),
    'other\\b.xml': page('hen'),
  });
  assert.deepEqual(parts, [
    { name: 'B & b', rows: [['hen']] },
    { name: 'A', rows: [['owl']] },
  ]);
});

const odfCell = (text, more = '') => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const odfRow = (cells, more = '') => `<table:table-row ${more}>${cells}</table:table-row>`;

test('an OpenDocument spreadsheet has repeats, covered cells, comments and hidden sheets', () => {
  const comment = '<office:annotation><text:p>Check</text:p></office:annotation>';
  const rows = [
    odfRow('<table:table-cell/>', 'table:number-rows-repeated="2"'),
    odfRow(odfCell('Birds', 'table:number-rows-spanned="2"') + odfCell('owl', 'table:number-columns-repeated="2"')),
    odfRow(
      `<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell><table:table-cell>${comment}<text:p>sea<text:s text:c="2"/>eagle</text:p></table:table-cell>${odfCell('#N/A', 'calcext:value-type="error"')}`,
    ),
    odfRow('<table:table-cell table:number-columns-repeated="16384"/>', 'table:number-rows-repeated="1048571"'),
  ];
  const body = `<table:table table:name="One"><table:table-row-group>${rows.join('')}</table:table-row-group></table:table><table:table table:style-name="off">${odfRow(odfCell('marks'))}</table:table>`;
  const styles = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>';
  assert.deepEqual(open(odfParts('spreadsheet', body, styles)), [
    { name: 'One', rows: [[], [], ['Birds', 'owl', 'owl'], ['Birds', 'sea  eagle']] },
  ]);
});

test('an OpenDocument text gives headings, items and tables', () => {
  const body = `<text:tracked-changes><text:p>gone</text:p></text:tracked-changes><text:p text:style-name="Title">Spelling</text:p>
    <text:h text:outline-level="1">Birds</text:h>
    <text:list><text:list-item><text:p>o<text:span>wl</text:span><text:note><text:p>note</text:p></text:note><text:tab/>hoots</text:p></text:list-item></text:list>
    <text:p>hen<text:line-break/>jay<draw:frame><draw:text-box><text:p>wren</text:p></draw:text-box></draw:frame></text:p>
    <text:h>Fruit</text:h><table:table>${odfRow(odfCell('plum') + odfCell('purple'))}</table:table>`;
  assert.deepEqual(open(odfParts('text', body)), [
    { text: '# Spelling\n## Birds\n- owl\thoots\nhen\njay\nwren\n## Fruit' },
    { name: 'Fruit', rows: [['plum', 'purple']] },
  ]);
});

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const line = (text, settings = '') => `<w:p><w:pPr>${settings}</w:pPr>${run(text)}</w:p>`;
const cell = (content, settings = '') => `<w:tc><w:tcPr>${settings}</w:tcPr>${content}</w:tc>`;
const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`;

test('a Word paragraph is the text that its reader sees', () => {
  const box = `<w:txbxContent>${line('wren')}</w:txbxContent>`;
  const paragraphs = [
    `<w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>${run('o')}<w:proofErr/>${run('wl')}<w:r><w:tab/><w:t>hoots</w:t><w:br/><w:t>jay</w:t></w:r>`,
    `<w:del><w:r><w:tab/><w:delText>cock</w:delText></w:r></w:del><w:moveFrom>${run('x')}</w:moveFrom><w:ins>${run('hen')}</w:ins>`,
    `<w:r><w:instrText>HYPERLINK "a"</w:instrText></w:r><w:hyperlink>${run('yo')}</w:hyperlink><w:r><w:noBreakHyphen/></w:r><w:sdt><w:sdtContent>${run('yo')}</w:sdtContent></w:sdt>`,
    `${run('tit')}<w:r><w:rPr><w:vanish/></w:rPr><w:t>x</w:t></w:r><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Click')}</w:sdtContent></w:sdt>`,
    `${run('emu')}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
  ];
  assert.deepEqual(open(docxParts(paragraphs.map((content) => `<w:p>${content}</w:p>`).join(''))), [
    { text: 'owl\thoots\njay\nhen\nyo-yo\ntit\nemu\nwren' },
  ]);
});

test('an emoji typed in Word is read once', () => {
  const choice = '<mc:Choice Requires="w16se"><w16se:symEx w16se:font="Segoe UI Emoji" w16se:char="1F989"/></mc:Choice>';
  const emoji = `<w:r><mc:AlternateContent>${choice}<mc:Fallback><w:t>🦉</w:t></mc:Fallback></mc:AlternateContent></w:r>`;
  assert.deepEqual(open(docxParts(`<w:p>${run('owl - ')}${emoji}</w:p>`)), [{ text: 'owl - 🦉' }]);
});

test('headings and lists are known by their styles in any language', () => {
  const styles = `<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
    <w:style w:styleId="Mine"><w:basedOn w:val="berschrift1"/></w:style>
    <w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>
    <w:style w:styleId="Punkt"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>`;
  const styled = (text, id, more = '') => line(text, `<w:pStyle w:val="${id}"/>${more}`);
  const body = [
    styled('Vögel 1', 'Verzeichnis1'),
    styled('Vögel', 'berschrift1'),
    styled('Eule', 'Punkt'),
    styled('Obst', 'Mine'),
    styled('Birne', 'Punkt', '<w:numPr><w:numId w:val="0"/></w:numPr>'),
  ];
  assert.deepEqual(open(docxParts(body.join(''), styles)), [{ text: '## Vögel\n- Eule\n## Obst\nBirne' }]);
});

test('a Word table keeps its columns through merges, and a table inside it is a table of its own', () => {
  const inner = table(cell(line('plum')) + cell(line('purple')));
  const body = table(
    `<w:trPr><w:tblHeader/></w:trPr>${cell(line('Both'), '<w:gridSpan w:val="2"/>')}${cell(line('Clue'))}`,
    cell(line('Birds'), '<w:vMerge w:val="restart"/>') + cell(line('owl')) + cell(line('Hunts') + line('at night')),
    `${cell('<w:p/>', '<w:vMerge/>')}<w:sdt><w:sdtContent>${cell(line('hen'))}</w:sdtContent></w:sdt>${cell(inner)}`,
    cell('<w:p/>', '<w:vMerge/>') + cell(line('jay')),
  );
  const rows = [
    ['Both', '', 'Clue'],
    ['Birds', 'owl', 'Hunts\nat night'],
    ['Birds', 'hen'],
    ['Birds', 'jay'],
  ];
  assert.deepEqual(open(docxParts(line('Week 1', '<w:outlineLvl w:val="0"/>') + body)), [
    { name: 'Week 1', header: true, rows },
    { rows: [['plum', 'purple']] },
  ]);
});

test('a table that only sets lists side by side is read as lines', () => {
  const body = table(cell(line('owl') + line('hen')) + cell(line('plum') + line('pear')));
  assert.deepEqual(open(docxParts(body)), [{ text: 'owl\nhen\nplum\npear' }]);
});

test('KVTML gives words, hints, lessons and a language', () => {
  const { locale, parts } = openKvtml(`<?xml version="1.0"?><!DOCTYPE kvtml><kvtml>
    <identifiers><identifier><locale>pt_BR</locale></identifier></identifiers>
    <entries><entry id="0"><translation><text>sol</text></translation><translation><text>sun</text></translation></entry></entries>
    <lessons><container><name>All</name><container><name>Sky</name><entry id="0"/></container></container></lessons>
    <e><o>mar</o><t>sea</t></e></kvtml>`);
  assert.equal(locale, 'pt_BR');
  assert.deepEqual(parts[0].rows.slice(1), [
    ['sol', 'sun', 'Sky'],
    ['mar', 'sea', ''],
  ]);
});

test('text is left alone, even where it starts like another kind of file', () => {
  for (const text of ['', 'owl\nhen', 'PK\nBMW', 'BMW\nAudi\nFiat', 'GIF\nRIFF', 'II*']) {
    assert.equal(openDocument(Buffer.from(text)), undefined);
  }
});
