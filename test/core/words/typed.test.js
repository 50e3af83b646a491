import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readRows } from '../../../src/core/words/readers/file.ts';
import { Outline } from '../../../src/core/words/readers/outline.ts';
import { readShape } from '../../../src/core/words/readers/shapes.ts';
import { readTypedFile } from '../../../src/core/words/readers/typed.ts';
import { ParsedFile } from '../../../src/core/words/word-pool.ts';
import { readList } from '../../../src/elements/shared/read-list.ts';
import { WordList } from '../../../src/index.ts';

const RUNS = { seed: 1, numRuns: 1500 };
const anyOf = (list) => fc.constantFrom(...list.split('|'));
const mostly = (usual, rare) => fc.oneof({ arbitrary: anyOf(usual), weight: 6 }, anyOf(rare));

const word = mostly('owl|fox|elk|hen|plum|sea lion|Bär|сова|le chat', 'word|Wort|French|Q|3|AC/DC|Who hoots?|"hen"|break a leg');
const hint = mostly('hunts at night|red, and sly|dog|Cat|noun', 'hint|Spanish|12|a.png|a, b, c|tall; brown|he/she|🦉');
const mark = mostly('| - | - |: | = ', ',|;|\t|/| ~ | |    |. |\n|\n  | n. | (m) - ');
const top = anyOf('||Spelling list\n|Animals\n\n|# Zoo\n|Week 1\n|Word\n|word,hint\n|Term - Meaning\n|sep=;\n|4\n|<p>\n');
const between = mostly('\n|\r\n', '\n\n|\n## Birds\n|\n\nFruit:\n|\nWeek 2\n|,\n');
const rows = fc.array(fc.tuple(word, hint, between), { minLength: 1, maxLength: 7 });
const files = fc.tuple(top, anyOf('||- |1. '), mark, rows).map(([title, bullet, joint, lines]) => {
  return title + lines.map(([text, clue, end]) => bullet + text + (joint && joint + clue) + end).join('');
});

async function outcomeOf(read) {
  try {
    const list = await read();
    return [[...list], list.format, list.warnings, list.layout, list.locale, list.fingerprint, list.next()];
  } catch (error) {
    assert.equal(error.name, 'HangmanError', error.stack);
    return error.message;
  }
}

test('what teachers type takes the short way', () => {
  for (const file of [
    'owl\nfox\nsea eagle',
    'perro - dog\ngato - cat',
    'Spelling words\n\n## Birds\n1. owl - hunts at night, mostly\n2. sea eagle\n\n## Fruit\n3. plum - purple',
    'Woche 1\r\nEule: ein Vogel\r\nBär: groß und braun\r\n\r\nWoche 2\r\nElch: ein Hirsch',
    'Слово\nсова\nлиса\nёж - колючий\nлось\nкот',
  ]) {
    assert.ok(readTypedFile(Buffer.from(file), {}), file);
  }
});

test('an element reads any file as WordList.parse does', async () => {
  const options = fc.oneof(fc.constant({}), fc.constantFrom({}, { format: 'lines' }, { columns: { word: 2 } }, { maxBytes: 30 }));
  const property = fc.asyncProperty(files, options, async (file, given) => {
    const settings = { ...given, seed: 1 };
    assert.deepEqual(await outcomeOf(() => readList(file, settings)), await outcomeOf(() => WordList.parse(file, settings)));
  });
  await fc.assert(property, RUNS);
});

test('the short way gives what the table of shapes would', async () => {
  const outcomeFor = (file) => outcomeOf(() => new WordList(file, { seed: 1 }));
  let taken = 0;
  const property = fc.asyncProperty(files, async (file) => {
    const short = readTypedFile(file, {});
    if (!short) return;
    taken++;
    const long = new ParsedFile(file, readRows(readShape(new Outline(file), {}), {}));
    assert.deepEqual(await outcomeFor(short), await outcomeFor(long));
  });
  await fc.assert(property, RUNS);
  assert.ok(taken > RUNS.numRuns / 10, `only ${taken} files took it`);
});
