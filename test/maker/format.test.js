import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { toJson } from '../../maker/format/game.ts';
import { LINK_LIMITS, NO_LIMITS } from '../../maker/format/limits.ts';
import { pack, packForLink } from '../../maker/format/pack.ts';
import { unpack } from '../../maker/format/unpack.ts';
import { readProgress, writeProgress } from '../../maker/scorm/progress.ts';
import { madeUpWords } from '../support/maker/words.js';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/maker-${name}-v1.json`, 'utf8'));
const { fragment, game } = fixture('link');
const withWords = (texts) => ({ ...game, rounds: 1, words: texts.map((text) => ({ text })) });
const forged = (json) => `1.${deflateSync(json).toString('base64url')}`;
const changed = (fields) => forged(JSON.stringify({ ...JSON.parse(toJson(game)), ...fields }));
const refuses = (packed, problem, message) => assert.rejects(unpack(packed, LINK_LIMITS), { problem }, message);

test('a version 1 link opens, also with a full stop after it', async () => {
  assert.deepEqual(await unpack(fragment, LINK_LIMITS), game);
  assert.deepEqual(await unpack(`${fragment}.`, LINK_LIMITS), game);
});

test('a link gives its game back, shows no answer, and ends in a letter or digit', async () => {
  for (const word of ['owl', '𐐀𐐁', ...madeUpWords(300)]) {
    const packed = packForLink(withWords([word]));
    assert.deepEqual(await unpack(packed, LINK_LIMITS), withWords([word]));
    assert.match(packed, /^1\.[\w-]+[a-z\d]$/i);
    assert.ok(!packed.includes(word) && !Buffer.from(packed.slice(2), 'base64url').includes(word), word);
  }
});

test('a link that is cut off anywhere, or has a character changed, is damaged', async () => {
  for (let end = 1; end < fragment.length; end++) await refuses(fragment.slice(0, end), 'damaged', `cut at ${end}`);
  for (let at = 2; at < fragment.length - 1; at++) {
    await refuses(fragment.slice(0, at) + (fragment[at] === 'A' ? 'g' : 'A') + fragment.slice(at + 1), 'damaged', `at ${at}`);
  }
});

test('every field is checked, and unknown ones are dropped', async () => {
  const wrong = {
    title: [7, 'x'.repeat(101)],
    lang: ['"><b>', 7],
    wordsLang: ['', null],
    lives: [0, 100, 1.5, '7'],
    rounds: [0, 5, 'all'],
    picture: ['noose'],
    accent: ['red', '#fff;background:url(x)', ['#ffffff']],
    paper: ['constructor'],
    words: [[], 'owl', ['owl', 'hen'], [[''], ['a']], [['a', 7], ['b']], [['x'.repeat(201)], ['b']]],
  };
  assert.deepEqual(Object.keys(wrong).sort(), Object.keys(game).sort());
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of [...values, undefined]) await refuses(changed({ [field]: value }), 'damaged', `${field}: ${value}`);
  }
  await refuses(forged('null'), 'damaged');
  assert.deepEqual(await unpack(changed({ src: 'words.txt' }), LINK_LIMITS), game);
});

test('an empty, a newer and an oversized link are told apart', async () => {
  await refuses('', 'missing');
  await refuses(`2.${'A'.repeat(9000)}`, 'newer');
  await refuses(`1.${'A'.repeat(9000)}`, 'too-large');
});

test('inflating stops at the limit, before it reaches a damaged end', async () => {
  const swollen = forged(' '.repeat(5e6)).slice(0, -8);
  assert.ok(swollen.length < LINK_LIMITS.characters);
  await refuses(swollen, 'too-large');
});

test('no link is made that would be refused, and a file takes what a link cannot', async () => {
  const longHint = { ...game, rounds: 1, words: [{ text: 'owl', hint: 'a'.repeat(LINK_LIMITS.bytes) }] };
  for (const large of [withWords(madeUpWords(2000)), longHint]) {
    assert.equal(packForLink(large), undefined);
    assert.deepEqual(await unpack(pack(large), NO_LIMITS), large);
  }
});

test('version 1 suspend data is read, unless it is damaged or of another game', () => {
  const { data, gameId, progress } = fixture('progress');
  assert.deepEqual(readProgress(data, gameId, 10), progress);
  assert.deepEqual(readProgress(writeProgress(progress, gameId), gameId, 10), progress);
  assert.equal(readProgress(data, 'other', 10), undefined);
  assert.equal(readProgress(data, gameId, 9), undefined);
  for (const wrong of ['', `2${data.slice(1)}`, data.slice(0, 16), data.replace('.9.', '.1.'), `1.${gameId}.s.1.A.0.`]) {
    assert.equal(readProgress(wrong, gameId, 10), undefined, wrong);
  }
});

test('suspend data fits 4,096 characters and keeps the score, however many rounds and moves there are', () => {
  for (const length of [0, 12_000, 500_000]) {
    const results = Array.from({ length }, (_, round) => round % 3 === 0);
    const data = writeProgress({ seed: 's', results, moves: Array(98).fill(`=${'я'.repeat(200)}`) }, 'id');
    assert.ok(data.length <= 4096);
    const read = readProgress(data, 'id', length + 1).results;
    assert.deepEqual([read.length, read.filter(Boolean).length], [length, Math.ceil(length / 3)]);
    assert.deepEqual(read.slice(0, 12_000), results.slice(0, 12_000));
  }
});
