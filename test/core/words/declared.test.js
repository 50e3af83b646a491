import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { WordList } from '../../../src/index.ts';
import { forAll, madeUpWords } from '../../support/checks.js';

const lines = (write) => (rows) => rows.map(write).join('\n');
const objects = (rows) => rows.map(([word, hint]) => ({ word, hint }));

/** Each writes rows of a word and its hint. */
const WRITERS = {
  ...Object.fromEntries(
    [' - ', ': ', ' = ', ' // ', ' ~ ', '\t', ',', ';', ' | '].map((mark) => [mark, lines((row) => row.join(mark))]),
  ),
  numbered: lines(([word, hint], index) => `${index + 1}. ${word} – ${hint}`),
  brackets: lines(([word, hint]) => `${word} (${hint})`),
  header: (rows) => dsvFormat(';').formatRows([['Word', 'Hint'], ...rows]),
  reversed: (rows) => dsvFormat(',').formatRows([['clue', 'answer'], ...rows.map((row) => row.toReversed())]),
  markdown: (rows) => `| Term | Meaning |\n|---|---|\n${lines((row) => `| ${row.join(' | ')} |`)(rows)}`,
  cards: lines(([word, hint]) => `Q: ${hint}\nA: ${word}\n`),
  anki: (rows) => `#separator:tab\n${lines((row) => row.join('\t'))(rows)}`,
  'JSON objects': (rows) => JSON.stringify({ words: objects(rows) }),
  'JSON rows': (rows) => JSON.stringify(rows),
  'JSON map': (rows) => JSON.stringify(Object.fromEntries(rows)),
  'JSON map of objects': (rows) => JSON.stringify(Object.fromEntries(rows.map(([word, hint]) => [word, { hint }]))),
};

const PLAIN = ['owl', 'fox', 'elk', 'heron', 'plum', 'kettle', 'river', 'sea lion'];
const ORDINARY = [
  'week',
  'help',
  'list',
  'Phrases',
  'name',
  'version',
  'tags',
  'Authors',
  'data',
  'French',
  'unit',
  'it',
  'words',
];
const HINTS = ['hunts at night', 'red and sly', 'a very big deer', 'stands in water', 'has a stone', 'boils the water'];

const tables = (words, hints) =>
  fc
    .tuple(fc.shuffledSubarray(words, { minLength: 3, maxLength: 6 }), fc.shuffledSubarray(hints, { minLength: 6, maxLength: 6 }))
    .map(([texts, clues]) => texts.map((text, index) => [text, clues[index]]));

const rowsOf = (list) => [...list].map(({ text, hint, category }) => [text, hint, category].filter(Boolean));

/** The table comes back, or a warning quotes some of the file and says what was done with it. */
function assertEvidentOrDeclared(file, rows) {
  const list = WordList.parse(file);
  if (list.warnings.some(({ reason, subject }) => reason && subject && file.includes(subject))) return;
  assert.deepEqual(rowsOf(list), rows, file);
}

for (const [shape, write] of Object.entries(WRITERS)) {
  test(`a clean table is read back without a warning: ${JSON.stringify(shape)}`, () => {
    forAll(tables(PLAIN, HINTS), (rows) => {
      const list = WordList.parse(write(rows));
      assert.deepEqual([rowsOf(list), list.warnings], [rows, []]);
    });
  });

  test(`ordinary words in any place are read back or declared: ${JSON.stringify(shape)}`, () => {
    forAll(tables([...PLAIN, ...ORDINARY], [...HINTS, ...ORDINARY]), (rows) => assertEvidentOrDeclared(write(rows), rows));
  });
}

test('ordinary words with no hints, and as categories, are read back or declared', () => {
  forAll(fc.shuffledSubarray([...PLAIN, ...ORDINARY], { minLength: 4, maxLength: 8 }), (words) => {
    const alone = words.map((word) => [word]);
    for (const file of [words.join('\n'), words.join(', '), `- ${words.join('\n- ')}`]) assertEvidentOrDeclared(file, alone);
    const members = madeUpWords(words.length);
    const grouped = words.map((name, index) => [members[index], name]);
    assertEvidentOrDeclared(JSON.stringify(Object.fromEntries(grouped.map(([word, name]) => [name, [word]]))), grouped);
    assertEvidentOrDeclared(lines(([word, name]) => `## ${name}\n${word}`)(grouped), grouped);
  });
});

test('a column that is not read is named', () => {
  const { warnings } = WordList.parse('word,hint,Teacher\nowl,hoots,Ann\nfox,barks,Bo');
  assert.deepEqual(
    warnings.map(({ reason, subject }) => [reason, subject]),
    [['column-dropped', 'Teacher']],
  );
});

test('a colon in a plain list parts its line, with a warning', () => {
  const list = WordList.parse('fox\nelk\nhen: lays eggs\nant');
  assert.deepEqual(
    [rowsOf(list)[2], list.warnings.map(({ reason, line }) => [reason, line])],
    [['hen', 'lays eggs'], [['line-split', 3]]],
  );
});

test('a large file keeps a heading that no sample meets', () => {
  const words = madeUpWords(30000);
  words.splice(20011, 0, '## Late');
  assert.deepEqual(WordList.parse(words.join('\n')).categories, ['Late']);
});
