import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readFile } from '../../../src/core/words/readers/file.ts';
import { readPlain } from '../../../src/core/words/readers/plain.ts';
import '../../../src/elements/parts/index.ts';
import { readList } from '../../../src/elements/shared/read-list.ts';
import { WordList } from '../../../src/index.ts';
import { refuses, summary, texts } from '../../support/checks.js';
import { xlsxParts, zip } from './documents-builders.js';

const RUNS = { seed: 1, numRuns: 1500 };
const anyOf = (list) => fc.constantFrom(...list.split('|'));

/** Pieces that tempt a guess: titles, capitals, other scripts, names of columns, and marks that are part of spelling. */
const piece = anyOf(
  "Mr.|Mrs.|St.|C.O.P.S.|the|The|of|to|get|on|owl|Paris|Rio|NASA|BIRDS|term|word|hint|answer|list|French|yo-yo|Dad's|Who?|Go!|сова|ねこ|Bär|never.",
);
const entry = fc.array(piece, { minLength: 1, maxLength: 7 }).map((pieces) => pieces.join(' '));
const entries = (minLength) => fc.uniqueArray(entry, { minLength, maxLength: 12, selector: (text) => text.toLowerCase() });
/** A capitalised name for the column of words, alone at the top, is a header. */
const startsWithHeader = ([first]) => /^[^a-z].*\b(word|term)\b|^word\b.*[A-Z]/.test(first);

test('any list of entries with no separator is played as typed', () => {
  const property = fc.property(entries(1), anyOf('\n|\r\n|\n\n'), (typed, end) => {
    fc.pre(!startsWithHeader(typed));
    const list = WordList.parse(typed.join(end));
    assert.deepEqual([[...list], list.warnings], [typed.map((text) => ({ text })), []]);
  });
  fc.assert(property, RUNS);
});

test('in any list of "entry - hint", the word is on the left', () => {
  const hints = fc.array(entry, { minLength: 12, maxLength: 12 });
  const property = fc.property(entries(2), hints, (typed, clues) => {
    const words = [{ text: 'heron', hint: 'a bird' }, ...typed.map((text, index) => ({ text, hint: clues[index] }))];
    fc.pre(!typed[0].endsWith('?') && typed.filter((text) => text.endsWith('?')).length * 2 < words.length);
    assert.deepEqual([...WordList.parse(words.map(({ text, hint }) => `${text} - ${hint}`).join('\n'))], words);
  });
  fc.assert(property, RUNS);
});

test('format "lines" plays every line as it stands', () => {
  const lines = ['Word', '## Birds', '1. owl - hoots', '"fox"', 'Week 2', '// elk', 'a,b'];
  assert.deepEqual(texts(WordList.parse(lines.join('\n'), { format: 'lines' })), lines);
});

test('each option does what the manual says', () => {
  const cases = [
    ['1. owl - hoots\n2. fox: sly', { separator: 'none' }, 'owl - hoots | fox: sly'],
    ['owl\thoots, hunts', { separator: 'tab' }, 'owl=hoots, hunts'],
    ['OWL a bird\nFOX a dog', { separator: 'space' }, 'OWL=a bird | FOX=a dog'],
    ['owl.hoots\nfox.sly. Red', { separator: '.' }, 'owl=hoots | fox=sly. Red'],
    ['Mine\n\nowl\nfox', { firstLine: 1 }, 'Mine | owl | fox'],
    ['word,hint\nowl,hoots', { firstLine: 1 }, 'word=hint | owl=hoots'],
    ['hint,word\nhoots,owl\nsly,fox', { firstLine: 3 }, 'fox=sly'],
    ['Week 1\nowl\nWeek 2\nfox', { headings: 'none' }, 'Week 1 | owl | Week 2 | fox'],
  ];
  for (const [file, options, expected] of cases) assert.equal(summary(WordList.parse(file, options)), expected);
  for (const options of [{ separator: '' }, { separator: 1 }, { firstLine: 0 }, { firstLine: '2' }, { headings: 'bold' }]) {
    refuses(() => WordList.parse('owl', options), 'invalid-option');
  }
});

test('a language that is asked for picks its column, by header or by script', () => {
  const first = (file, locale) => summary(WordList.parse(file, { locale })).split(' | ')[0];
  assert.equal(first('English,German,Spanish\nowl,Eule,búho', 'es-MX'), 'búho=owl');
  assert.equal(first('[{"en":"owl","de":"Eule"}]', 'de'), 'Eule=owl');
  assert.equal(first('owl - сова\nfox - лиса', 'ru'), 'сова=owl');
  assert.equal(first('owl - сова\nfox - лиса', 'en'), 'owl=сова');
  assert.equal(first('word,en\nowl,a bird that hunts at night', 'en'), 'owl=a bird that hunts at night');
});

test('a garbled hint is left out of its word, with a warning', () => {
  const list = WordList.parse(Buffer.from('word,hint\nsummer,été\nowl,hibou', 'latin1'));
  assert.deepEqual(
    [summary(list), list.warnings.map(({ code, line }) => [code, line])],
    ['summer | owl=hibou', [['encoding', 2]]],
  );
});

test('a warning names the attribute that would change the reading, and that attribute does', () => {
  const [{ message }] = WordList.parse('\nSea birds\n\ngull\ntern').warnings;
  assert.match(message, /first-line="2"/);
  assert.equal(WordList.parse('\nSea birds\n\ngull\ntern', { firstLine: 2 }).size, 3);
});

test("a large list's known warnings do not read it whole", () => {
  const list = WordList.parse(`Sea birds\n\n${'gull\ntern\n'.repeat(20000)}`);
  assert.deepEqual([list.knownWarnings.map(({ subject }) => subject), list.isSurveyed], [['Sea birds'], false]);
});

test('text needs no reader of other files', () => {
  for (const file of ['## Birds\n1. owl - hunts at night, mostly\n2. sea eagle', 'word,hint\nowl,hoots'])
    assert.ok(readFile(file, {}));
  for (const file of ['["owl"]', '#separator:tab\nowl', '<kvtml>', '%PDF-1.7', zip(xlsxParts(''))])
    assert.equal(readFile(file, {}), undefined);
});

test('the shortcut for plain lists reads each as the readers do', () => {
  const WORDS = `owl fox Paris Rio élève сова ねこ 猫 나무 a A Q the to term Word words hint Meaning Spanish de Week Topic n v adj
    l'eau t-shirt BIRDS picture notes No true बिल्ली`.split(/\s+/);
  const phrase = (pieces) => fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const hint = phrase([...WORDS, 'big,', 'sly.', 'why?', '(n.)', '12', 'owl.png', 'n.', '-', 'a,b']);
  const pair = fc.tuple(phrase(WORDS), fc.constantFrom(' - ', ' – '), hint).map((parts) => parts.join(''));
  const lines = fc.oneof(...[phrase(WORDS), pair, pair].map((line) => fc.array(line, { minLength: 1, maxLength: 6 })));
  const shown = (list) => [[...list], list.warnings, list.locale, list.fingerprint];
  let taken = 0;
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), fc.constantFrom(undefined, 'en', 'ru'), (lines, end, locale) => {
      const text = `${lines.join(end)}${end}`;
      const plain = lines.some((line) => !line.startsWith('猫')) && readPlain(text, { locale });
      if (!plain) return;
      taken++;
      assert.deepEqual(shown(new WordList(plain, { locale })), shown(WordList.parse(text, { locale })));
    }),
    { seed: 1, numRuns: 1000 },
  );
  assert.ok(taken > 200);
  assert.equal([...WordList.parse('true - wahr\nfalse - falsch')][0].text, 'true');
  assert.ok(readPlain('owl - Hunts at night, mostly.\nsea eagle - a well-known bird (big)\n', {}));
});

test('an element reads any file as WordList.parse does', async () => {
  for (const file of ['owl - hoots', 'owl,hoots\nfox,sly', '["owl"]']) {
    assert.deepEqual([...(await readList(file, {}))], [...WordList.parse(file)]);
  }
});
