import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dictionaryCsv, dictionaryLicence, excludedWords, sourceWords } from '../../scripts/dictionary/dictionary.js';
import { WordList } from '../../src/index.ts';

const read = (name) => readFileSync(new URL(`../../demo/static/${name}`, import.meta.url), 'utf8');
const csv = read('dictionary.csv');
const words = csv.replace('word,language\n', '').replace(',en\n', '\n').trimEnd().split('\n');
const kept = new Set(words);

test('the dictionary reads as 30,000 or more English words, with no warnings', () => {
  const list = WordList.parse(csv);
  assert.equal(list.locale, 'en');
  assert.deepEqual(list.warnings, []);
  assert.equal(list.size, words.length);
  assert.ok(list.size >= 30_000, `${list.size} words`);
});

test('its words are sorted, distinct and of two or more letters from a to z', () => {
  assert.ok(words.every((word, i) => /^[a-z]{2,}$/.test(word) && (i === 0 || words[i - 1] < word)));
});

test('the committed files are what the script writes', () => {
  // A failed assert.equal would print a diff of the whole dictionary.
  assert.ok(csv === dictionaryCsv(), 'Run "npm run dictionary".');
  assert.equal(read('dictionary-licence.txt'), dictionaryLicence());
});

test('the licence has the notice of SCOWL and says how the list was weeded', () => {
  assert.match(read('dictionary-licence.txt'), /model-labelled[^]+Copyright 2000-2016 by Kevin Atkinson/);
});

test('innocent words stay', () => {
  const innocent = 'class grape therapist cockpit assess analysis title hello heroine prickly stable spice'.split(' ');
  for (const word of innocent) assert.ok(kept.has(word), word);
});

test('excluded words are gone, with their inflections', () => {
  const samples = 'bitch bitches retarded raping molested heroin beheaded suicides cs'.split(' ');
  for (const word of [...samples, ...excludedWords()]) assert.ok(!kept.has(word), word);
});

test('every exclusion is a word of the source, so a typo cannot let one through', () => {
  const source = new Set(sourceWords());
  for (const word of excludedWords()) assert.ok(source.has(word), word);
});
