import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { checkGame } from '../../maker/format/check.ts';
import { LINK_LIMITS, NO_LIMITS } from '../../maker/format/limits.ts';
import { pack, packForLink } from '../../maker/format/pack.ts';
import { unpack } from '../../maker/format/unpack.ts';
import { asHandedOut } from '../../maker/rules.ts';
import { newGame } from '../../maker/game.ts';
import { PICTURES } from '../../src/elements/health/scenes/names.ts';
import { madeUpWords } from '../support/maker/words.js';

const fixture = (version) => JSON.parse(readFileSync(`test/fixtures/maker-link-v${version}.json`, 'utf8'));
const first = fixture(1);
const HANGMAN = { activity: 'guess', capitals: 'loose' };
const asHangman = ({ fragment, game }) => ({ fragment, game: { ...game, ...HANGMAN } });
const defaults = asHangman(fixture(2).defaults);
const { fragment, game } = asHangman(fixture(2).everyField);
const withWords = (texts) => ({ ...game, rounds: 1, words: texts.map((text, key) => ({ text, key })), nextKey: texts.length });
const forged = (json, version = 2) => `${version}.${deflateSync(json).toString('base64url')}`;
const contentOf = (packed) => JSON.parse(inflateSync(Buffer.from(packed.slice(2), 'base64url')));
const changed = (packed, fields) => forged(JSON.stringify({ ...contentOf(packed), ...fields }), packed[0]);
const open = (packed) => unpack(packed, LINK_LIMITS);
const refuses = (packed, problem, message) => assert.rejects(open(packed), { problem }, message);

test('a version 1 link opens as it played, also with a full stop after it', async () => {
  const expected = {
    ...first.game,
    ...HANGMAN,
    id: 'v1-re42l7',
    purpose: 'play',
    hints: 'button',
    reveals: 0,
    sounds: false,
    accents: 'loose',
    words: first.game.words.map((word, key) => ({ ...word, key })),
    nextKey: 4,
  };
  assert.deepEqual(await open(first.fragment), expected);
  assert.deepEqual(await open(`${first.fragment}.`), expected);
  assert.deepEqual(await open(changed(first.fragment, { id: 'other', sounds: true })), expected);
  assert.notEqual((await open(changed(first.fragment, { lives: 6 }))).id, expected.id);
});

test('a version 1 challenge is known by its title and its one word', async () => {
  const purposeOf = async (fields) => (await open(changed(first.fragment, { rounds: 1, ...fields }))).purpose;
  const title = 'Can you guess my word?';
  assert.equal(await purposeOf({ title, words: [['owl']] }), 'challenge');
  assert.equal(await purposeOf({ title }), 'play');
  assert.equal(await purposeOf({ words: [['owl']] }), 'play');
});

test('a version 2 link opens, with every field and with none but the needed ones', async () => {
  assert.deepEqual(await open(fragment), game);
  assert.deepEqual(await open(defaults.fragment), defaults.game);
  assert.deepEqual(await open(pack(game)), game);
  for (const picture of PICTURES) assert.equal((await open(pack({ ...game, picture }))).picture, picture);
});

test('a version 3 link has the activity, capitals, notes and other answers, and checks each', async () => {
  const third = fixture(3);
  assert.deepEqual(await open(third.fragment), third.game);
  const wrong = [{ activity: 'race' }, { capitals: true }, { words: [['a', '', '', '', '', '', 7]] }];
  for (const fields of wrong) await refuses(changed(third.fragment, fields), 'damaged');
});

test('a version 3 link has the names of a class and a lock, which version 2 never had', async () => {
  const homework = fixture('3-class');
  assert.deepEqual(await unpack(homework.fragment, LINK_LIMITS), homework.game);
  for (const field of [{ pupils: ['Ana'] }, { isLocked: true }]) {
    assert.deepEqual(await unpack(pack({ ...game, ...field }), LINK_LIMITS), { ...game, ...field });
    assert.deepEqual(await unpack(forged(JSON.stringify({ ...contentOf(fragment), ...field })), LINK_LIMITS), game);
  }
  for (const field of [{ pupils: 'Ana' }, { pupils: [7] }, { pupils: [' '] }, { isLocked: 'yes' }]) {
    const packed = forged(JSON.stringify({ ...contentOf(homework.fragment), ...field }), 3);
    await assert.rejects(unpack(packed, LINK_LIMITS), { problem: 'damaged' });
  }
});

test('only homework is handed out locked, and with the names of its class', () => {
  const draft = { ...game, pupils: ['Ana'], isLocked: true };
  const homework = asHandedOut({ ...game, pupils: ['Ana'], purpose: 'homework' });
  assert.deepEqual([homework.pupils, homework.isLocked], [['Ana'], true]);
  const play = asHandedOut({ ...draft, purpose: 'play' });
  assert.deepEqual([play.pupils, play.isLocked], [undefined, undefined]);
});

test('a game is packed as version 3 only if version 2 would lose something', async () => {
  const row = (fields) => ({ words: [{ text: 'petit', key: 0, ...fields }] });
  const activities = ['learn', 'tiles', 'spell'].map((activity) => ({ activity }));
  for (const fields of [...activities, { capitals: 'strict' }, row({ note: 'adj.' }), row({ accept: ['petite'] })]) {
    const newer = { ...withWords(['petit']), ...fields };
    assert.match(packForLink(newer), /^3\./);
    assert.deepEqual(await open(pack(newer)), newer);
  }
  assert.match(pack({ ...withWords(['petit']), ...row({ note: '', accept: [] }) }), /^2\./);
});

test('defaults and keys in order are left out, so a link is no longer than in version 1', () => {
  assert.deepEqual(Object.keys(contentOf(pack(defaults.game))), ['id', 'wordsLang', 'words']);
  const { title, wordsLang, words } = first.game;
  assert.ok(pack({ ...newGame(wordsLang, words), title }).length <= first.fragment.length);
});

test('a link gives its game back, shows no answer, and ends in a letter or digit', async () => {
  for (const word of ['owl', '𐐀𐐁', ...madeUpWords(300)]) {
    const packed = packForLink(withWords([word]));
    assert.deepEqual(await unpack(packed, LINK_LIMITS), withWords([word]));
    assert.match(packed, /^2\.[\w-]+[a-z\d]$/i);
    assert.ok(!packed.includes(word) && !Buffer.from(packed.slice(2), 'base64url').includes(word), word);
  }
});

test('a link that is cut off anywhere, or has a character changed, is damaged', async () => {
  for (let end = 1; end < fragment.length; end++) await refuses(fragment.slice(0, end), 'damaged', `cut at ${end}`);
  for (let at = 2; at < fragment.length - 1; at++) {
    await refuses(fragment.slice(0, at) + (fragment[at] === 'A' ? 'g' : 'A') + fragment.slice(at + 1), 'damaged', `at ${at}`);
  }
});

test('every field of version 1 is needed and checked', async () => {
  const wrong = {
    title: [7, 'x'.repeat(101)],
    lang: ['"><b>', 7, ''],
    wordsLang: ['', null],
    lives: [0, 100, 1.5, '7'],
    rounds: [0, 5, 'all'],
    picture: ['noose', 'rocket'],
    accent: ['red', '#fff;background:url(x)', ['#ffffff']],
    paper: ['constructor'],
    words: [[], 'owl', ['owl', 'hen'], [[''], ['a']], [['a', 7], ['b']], [['x'.repeat(201)], ['b']]],
  };
  assert.deepEqual(Object.keys(wrong).sort(), Object.keys(first.game).sort());
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of [...values, undefined])
      await refuses(changed(first.fragment, { [field]: value }), 'damaged', `${field}: ${value}`);
  }
  await refuses(forged('null', 1), 'damaged');
});

test('every field of version 2 is checked, and unknown ones are dropped', async () => {
  const rest = [['b'], ['c'], ['d']];
  const wrong = {
    id: [undefined, '', 'a b', 7],
    purpose: ['exam'],
    title: [7, 'x'.repeat(101)],
    lang: ['"><b>'],
    wordsLang: [undefined, ''],
    lives: [0, 100, 1.5, '7'],
    rounds: [0, 5, 'some'],
    picture: ['noose'],
    hints: [true],
    reveals: [-1, '1'],
    speak: ['always'],
    sounds: [1],
    timeLimit: [0, 86_401, '9'],
    accents: ['none'],
    accent: ['red', '#fff;background:url(x)'],
    paper: ['constructor'],
    sheet: ['https://example.com', {}, { url: 'https://example.com', classCode: 7 }],
    gaps: [[0], [0, -1, 0, 0], [-1, 0, 0, 0], [0, 0, 0, '0'], [0, 0, 0, 0.5]],
    nextKey: [5, '8'],
    words: [undefined, [], ...[[''], 'a', ['a', 7], ['x'.repeat(201)], [...'abcdef']].map((row) => [row, ...rest])],
  };
  assert.deepEqual(Object.keys(wrong).sort(), Object.keys(contentOf(fragment)).sort());
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of [...values, null]) await refuses(changed(fragment, { [field]: value }), 'damaged', `${field}: ${value}`);
  }
  await refuses(forged('null'), 'damaged');
  assert.deepEqual(await open(changed(fragment, { src: 'words.txt', activity: 'spell' })), game);
});

test('a draft passes with no rows or with unfinished ones, but not with a key that is used twice', () => {
  for (const draft of [game, newGame('en'), { ...newGame('en', [{ text: '' }, { text: 'x'.repeat(300) }]), rounds: 9 }]) {
    assert.deepEqual(checkGame(JSON.parse(JSON.stringify({ ...draft, unknown: 1 }))), draft);
  }
  for (const wrong of [null, [], {}, { ...game, words: [game.words[0], game.words[0]] }]) {
    assert.throws(() => checkGame(wrong), /is not valid/);
  }
});

test('an empty, a newer and an oversized link are told apart', async () => {
  await refuses('', 'missing');
  await refuses(`4.${'A'.repeat(9000)}`, 'newer');
  await refuses(`1.${'A'.repeat(9000)}`, 'too-large');
});

test('inflating stops at the limit, before it reaches a damaged end', async () => {
  const swollen = forged(' '.repeat(5e6)).slice(0, -8);
  assert.ok(swollen.length < LINK_LIMITS.characters);
  await refuses(swollen, 'too-large');
});

test('no link is made that would be refused, and a file takes what a link cannot', async () => {
  const longHint = { ...game, rounds: 1, words: [{ text: 'owl', hint: 'a'.repeat(LINK_LIMITS.bytes), key: 0 }] };
  for (const large of [withWords(madeUpWords(2000)), longHint]) {
    assert.equal(packForLink(large), undefined);
    assert.deepEqual(await unpack(pack(large), NO_LIMITS), large);
  }
});
