import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDocument } from '../../../src/core/words/readers/document.ts';
import { WordList } from '../../../src/index.ts';
import { refuses } from '../../support/checks.js';

const SHEET = 'Español;Alemán;Tema\nzorro;Fuchs;Bosque\nalce;Elch;Bosque';
const first = (file, columns) => [...WordList.parse(file, { columns })][0];

test('a header is matched without case, accents or spaces, and the other columns are not read', () => {
  const list = WordList.parse(SHEET, { columns: { word: ' ALEMAN', hint: 1 } });
  assert.deepEqual([[...list][0], list.locale, list.warnings], [{ text: 'Fuchs', hint: 'zorro' }, 'de', []]);
});

test('any text can be a header once it is chosen', () => {
  assert.deepEqual(first('left,right\nowl,hoots', { word: 'right' }), { text: 'hoots' });
  assert.deepEqual(first('beasts\nowl\nfox', { word: 'beasts' }), { text: 'owl' });
});

test('a language tag gives the keys', () => {
  assert.equal(WordList.parse('id,en,sv\n1,owl,uggla', { columns: { word: 'sv', hint: 'en' } }).locale, 'sv');
});

test('a column that does not exist is refused, with those that do', () => {
  for (const word of ['Latín', 4, 0, 1.5]) refuses(() => first(SHEET, { word }), 'invalid-option', /"Español", "Alemán", "Tema"/);
  for (const columns of [null, {}, 'word', { word: 1, hint: 1 }]) refuses(() => first(SHEET, columns), 'invalid-option');
});

test('the layout shows the columns, and their numbers swap them', () => {
  for (const file of [
    'owl - it hoots\nfox - it barks',
    '[{"word":"owl","clue":"it hoots"}]',
    '{"owl":"it hoots"}',
    'Q: it hoots\nA: owl',
  ]) {
    const { layout } = WordList.parse(file);
    const numberOf = (role) => layout.findIndex((column) => column.role === role) + 1;
    assert.equal(layout[numberOf('word') - 1].samples[0], 'owl');
    assert.deepEqual(first(file, { word: numberOf('hint'), hint: numberOf('word') }), { text: 'it hoots', hint: 'owl' });
  }
});

test("pictures and recordings are found from the list's own address", async (t) => {
  t.mock.method(globalThis, 'fetch', async () => new Response('Wort;Bild;Audio\nEule;🦉;../eule.mp3\nElch;elch.png;'));
  assert.deepEqual(
    [...(await WordList.load('https://example.org/lists/a.csv'))],
    [
      { text: 'Eule', image: '🦉', audio: 'https://example.org/eule.mp3' },
      { text: 'Elch', image: 'https://example.org/lists/elch.png' },
    ],
  );
});

test('sheets are categories, and a sheet of notes is set aside by name', () => {
  const parts = [
    {
      name: 'Birds',
      rows: [
        ['Word', 'Hint'],
        ['owl', 'hoots'],
      ],
    },
    { name: 'Deer', rows: [['elk - very big'], ['roe - very small']] },
    { name: 'Read me', rows: [['Print one copy for each table.'], ['Collect them on Friday.']] },
  ];
  const list = new WordList(readDocument({ parts }, {}));
  assert.deepEqual(
    [...list].map(({ text, category }) => `${text}@${category}`),
    ['owl@Birds', 'elk@Deer', 'roe@Deer'],
  );
  assert.ok(list.warnings.some(({ reason, subject }) => reason === 'line-dropped' && subject === 'Read me'));
});

const readParts = (...parts) => new WordList(readDocument({ parts }, {}));
const rowsOf = (...lines) => lines.map((line) => (line ? line.split(',') : []));

test('sentences beside a table are left out with a warning', () => {
  const list = readParts({ text: 'Learn these by Friday.' }, { rows: rowsOf('Word,Hint', 'owl,hoots') });
  assert.deepEqual([list.size, list.warnings.map(({ subject }) => subject)], [1, ['Learn these by Friday.']]);
});

test("a sheet's warnings give its row and the word", () => {
  const { warnings } = readParts({ rows: rowsOf('Word,Hint', 'owl,hoots', '', 'Owl,hunts', '42,a number') });
  assert.deepEqual(
    warnings.map(({ code, line, subject }) => `${code} ${line} ${subject}`),
    ['duplicate 4 Owl', 'unplayable 5 42'],
  );
});

test('a sheet may have headings, numbers and a second header', () => {
  const list = readParts({ rows: rowsOf('Word,Hint', '## Birds', '1. owl,hoots', 'Word,Hint', '2. hen,lays') });
  assert.deepEqual(
    [...list].map(({ text, category }) => `${text}@${category}`),
    ['owl@Birds', 'hen@Birds'],
  );
});

test('the layout leaves out an empty column, unless that would change the number of a nameless one', () => {
  const rolesOf = (file) => WordList.parse(file).layout.map(({ role }) => role);
  assert.deepEqual(rolesOf(',Word,Hint,\n,owl,it hoots,'), ['word', 'hint']);
  assert.deepEqual(rolesOf(',owl,it hoots,\n,fox,it barks,'), [undefined, 'word', 'hint']);
});
