import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { csvParseRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { newGame, withWords } from '../../maker/game.ts';
import { writeCsv } from '../../maker/homework/csv.ts';
import { findHandIns, handInLink } from '../../maker/homework/hand-in.ts';
import { MAX_PROJECTED_LENGTH } from '../../maker/outputs/qr.ts';
import { missedKeys, tally, withPractice } from '../../maker/homework/tally.ts';
import { listOf } from '../../maker/list.ts';

const MAKER = 'https://school.example/games/maker.html';
const NOON = Date.UTC(2026, 8, 21, 12);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 12, numRuns: 200 });
const plain = (value) => JSON.parse(JSON.stringify(value));

const anyId = fc.stringMatching(/^[\w-]{12,36}$/);
const RESULT = { key: fc.nat(5000), won: fc.boolean(), misses: fc.nat(99) };
const anyTries = fc.array(fc.string({ unit: 'binary', maxLength: 8 }), { minLength: 1, maxLength: 3 });
const anyWrittenResult = fc.record({ ...RESULT, tries: anyTries }, { requiredKeys: Object.keys(RESULT) });
const anyHandIn = fc
  .record({
    id: anyId,
    gameId: anyId,
    name: fc.string({ unit: 'binary', maxLength: 20 }),
    at: fc.integer({ min: 0, max: 4e12 }),
    results: fc.oneof(fc.array(fc.record(RESULT), { maxLength: 30 }), fc.array(anyWrittenResult, { maxLength: 5 })),
  })
  .map(plain);
const anyAddress = fc.constantFrom(MAKER, '');

test('a version 1 hand-in is read, and written the same', () => {
  const { link, handIn } = JSON.parse(readFileSync(new URL('../fixtures/maker-hand-in-v1.json', import.meta.url), 'utf8'));
  assert.deepEqual(findHandIns(link), { handIns: [handIn], cutOff: 0 });
  assert.equal(handInLink(handIn, 'https://school.example/maker.html#old'), link);
});

test('a version 2 hand-in is read with its tries, and written the same', () => {
  const { link, handIn } = JSON.parse(readFileSync('test/fixtures/maker-hand-in-v2.json', 'utf8'));
  assert.deepEqual(findHandIns(link), { handIns: [handIn], cutOff: 0 });
  assert.equal(handInLink(handIn, MAKER), link);
});

test('a spelling test of 20 words fits a QR code that is easy to scan, and shows no word', () => {
  for (const word of ['neccessary', 'карандаш', 'ありがとう']) {
    const results = Array.from({ length: 20 }, (_, key) => ({ key, won: false, misses: 1, tries: [word] }));
    const handIn = { id: '5f0c2e9ab713', gameId: 'a1b2c3d4e5f6', name: 'Valentina', at: NOON, results };
    assert.ok(handInLink(handIn, MAKER).length <= MAX_PROJECTED_LENGTH, word);
    assert.doesNotMatch(handInLink(handIn, MAKER), /necc/i);
  }
});

test('a hand-in of 20 words is short, and holds only letters and digits', () => {
  const results = Array.from({ length: 20 }, (_, key) => ({ key, won: key % 3 > 0, misses: key % 8 }));
  const handIn = { id: '5f0c2e9ab713', gameId: 'a1b2c3d4e5f6', name: 'Valentina', at: NOON, results };
  assert.match(handInLink(handIn, ''), /^h1\.[A-Za-z\d]{60,100}$/);
  holds(anyHandIn, (any) => assert.match(handInLink(any, MAKER), /#h[12]\.[A-Za-z\d]+$/));
});

test('hand-ins are found in a heap, whatever stands around them', () => {
  const wrappers = fc.constantFrom(
    (link) => link,
    (link) => `[21/09, 18:02] Ana: here it is ${link}.`,
    (link) => `(${link}), thanks`,
    (link) => `_${link}_ «bye»`,
    (link) => `<a href="${link}">homework</a>`,
    (link) => `宿題です${link}よろしく`,
    (link) => `done${link}Sent from my phone`,
    (link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C`,
    (link) => encodeURIComponent(encodeURIComponent(link).replaceAll('.', '%2E')),
  );
  holds(fc.array(fc.tuple(anyHandIn, anyAddress, wrappers)), fc.constantFrom('', ' ', '\r\n'), (messages, between) => {
    const heap = messages.map(([handIn, address, wrap]) => wrap(handInLink(handIn, address))).join(between);
    assert.deepEqual(findHandIns(heap), { handIns: messages.map(([handIn]) => handIn), cutOff: 0 });
  });
});

test('a line may be wrapped anywhere', () => {
  const breaks = fc.constantFrom('\n', '\r\n> > ', '=\r\n', ' ', '\u200b', '\u00ad', '\n| ');
  holds(anyHandIn, anyAddress, breaks, fc.integer({ min: 1, max: 76 }), (handIn, address, gap, width) => {
    const lines = handInLink(handIn, address).match(new RegExp(`.{1,${width}}`, 'g'));
    assert.deepEqual(findHandIns(`> ${lines.join(gap)}\n> Bye`), { handIns: [handIn], cutOff: 0 });
  });
});

test('a hand-in that is cut off anywhere is known as such, and spoils no other', () => {
  const property = fc.property(anyHandIn, anyHandIn, fc.constantFrom('\n', '… ', '... Read more '), (cut, whole, after) => {
    fc.pre(cut.id.slice(0, 4) !== whole.id.slice(0, 4));
    const link = handInLink(cut, MAKER);
    for (let length = MAKER.length + 2; length < link.length; length++) {
      assert.deepEqual(findHandIns(link.slice(0, length)), { handIns: [], cutOff: 1 });
      assert.deepEqual(findHandIns(`${link.slice(0, length)}${after}(${handInLink(whole, '')})`), {
        handIns: [whole],
        cutOff: 1,
      });
    }
  });
  fc.assert(property, { seed: 12, numRuns: 20 });
});

test('a changed character is noticed', () => {
  holds(anyHandIn, fc.nat(), fc.stringMatching(/^[A-Za-z\d]$/), (handIn, seed, character) => {
    const code = handInLink(handIn, '');
    const place = 3 + (seed % (code.length - 3));
    fc.pre(code[place] !== character);
    assert.deepEqual(findHandIns(code.slice(0, place) + character + code.slice(place + 1)), { handIns: [], cutOff: 1 });
  });
});

test('prose, a game and the preview of a whole link are not cut-off hand-ins', () => {
  const prose = `Due March 1. See ch1.pdf, 100%, maker.html#help and play.html#v1.abc`;
  assert.deepEqual(findHandIns(prose), { handIns: [], cutOff: 0 });
  holds(anyHandIn, (handIn) => {
    const link = handInLink(handIn, MAKER);
    assert.deepEqual(findHandIns(`${link.slice(0, -8)}… ${link}`), { handIns: [handIn], cutOff: 0 });
  });
});

const gameOf = (...texts) =>
  newGame(
    'en',
    texts.map((text) => ({ text, hint: `About ${text}` })),
  );
const GAME = gameOf('planet', 'comit', 'star');
/** `marks` has a character for each key: solved, missed or not played. */
function handInOf(id, name, marks, more = {}) {
  const results = [...marks].flatMap((mark, key) =>
    mark === ' ' ? [] : { key, won: mark === '+', misses: mark === '+' ? 1 : 7 },
  );
  return { id, gameId: GAME.id, name, at: NOON, results, ...more };
}
const scores = ({ attempts }) => attempts.map((one) => `${one.handIn.id} ${one.solved}/${one.played} ${one.number}:${one.total}`);
const missed = ({ mostMissed }) => mostMissed.map(({ row, missed, played }) => `${row.text} ${missed}/${played}`);

test('a hand-in counts once, for its own game, and equal names are numbered by time', () => {
  const ben = handInOf('ben', 'Ben', '-- ');
  const handIns = [
    ben,
    handInOf('late', ' ANA', '+++', { at: NOON + 1 }),
    handInOf('early', 'Ana', '+-+'),
    handInOf('accent', 'Aña', '+  '),
    ben,
    handInOf('other', 'Cy', '---', { gameId: 'other' }),
  ];
  const counted = tally(GAME, handIns, 'en');
  assert.deepEqual(scores(counted), ['early 2/3 1:2', 'late 3/3 2:2', 'accent 1/1 1:1', 'ben 0/2 1:1']);
  assert.deepEqual(missed(counted), ['comit 2/3', 'planet 1/4']);
  assert.equal(counted.hasRemovedWords, false);
});

test('results stay with their rows when a typo is fixed and rows are moved, removed and added', () => {
  const [, comet, star] = GAME.words;
  const edited = withWords({ ...GAME, words: [star, { ...comet, text: 'comet' }] }, [{ text: 'moon' }]);
  const counted = tally(edited, [handInOf('old', 'Ana', '--+'), handInOf('new', 'Ben', ' ++-')], 'en');
  assert.deepEqual(
    counted.attempts.map(({ cells }) => cells.map((cell) => cell?.won)),
    [
      [true, false, undefined],
      [true, true, false],
    ],
  );
  assert.deepEqual(scores(counted), ['old 1/3 1:1', 'new 2/3 1:1']);
  assert.deepEqual([missed(counted), counted.hasRemovedWords], [['moon 1/1', 'comet 1/2'], true]);
});

test('the missed words of the class or of one pupil become an assignment in the same list', () => {
  const list = listOf({ ...GAME, lives: 4, rounds: 3 }, 1);
  const counted = tally(GAME, [handInOf('a', 'Ana', '+-+'), handInOf('b', 'Ben', '- +')], 'en');
  const keys = [undefined, ...counted.attempts].map((attempt) => missedKeys(counted, attempt));
  assert.deepEqual(keys, [[0, 1], [1], [0]]);
  const { assignments, words } = withPractice(list, GAME.id, { id: 'next', title: 'Again', keys: [1] });
  const [old, next] = assignments;
  assert.deepEqual([old, words], [list.assignments[0], list.words]);
  assert.deepEqual(next, { ...old, id: 'next', title: 'Again', keys: [1], rounds: 'all', createdAt: next.createdAt });
});

const HEADINGS = {
  pupil: 'Pupil',
  attempt: 'Attempt',
  time: 'Time',
  solved: 'Solved',
  played: 'Played',
  wrote: 'wrote',
  misspellings: 'Commonest',
};

test('misspellings are counted once for each pupil, and neither a right answer nor a removed word’s is among them', () => {
  const wrote = (name, won, misses, tries) =>
    handInOf(name, name, '', {
      results: [
        { key: 99, won: false, misses: 1, tries: ['gone'] },
        { key: 0, won, misses, tries },
      ],
    });
  const handIns = [
    wrote('Ana', false, 3, ['=plant', 'planit', '=plant']),
    wrote('Ben', true, 1, ['planit', 'planet']),
    wrote('Cy', true, 2, ['PLANET']),
  ];
  const lines = csvParseRows(writeCsv(tally(GAME, handIns, 'en'), HEADINGS, 'en'));
  assert.deepEqual(
    lines.map((line) => line.slice(5)),
    [
      ['planet', 'planet: wrote'],
      ['0', '\t=plant | planit | =plant'],
      ['1', 'planit'],
      ['1', ''],
      ['', '\tplanit ×2 | =plant ×1'],
    ],
  );
});

test('the CSV has a row for each hand-in, with the separator that Excel expects', () => {
  const counted = tally(GAME, [handInOf('a', 'Zoë', '+- ', { at: new Date(2026, 8, 21, 18, 5).getTime() })], 'en');
  const csv = '\ufeffPupil,Attempt,Time,Solved,Played,planet,comit\r\nZoë,1,2026-09-21 18:05,1,2,1,0\r\n';
  assert.equal(writeCsv(counted, HEADINGS, 'en-GB'), csv);
  assert.equal(writeCsv(counted, HEADINGS, 'es-MX'), csv);
  assert.equal(writeCsv(counted, HEADINGS, 'es-ES'), csv.replaceAll(',', ';'));
});

test('names and words stay text in the CSV', () => {
  for (const text of ['=1+1', '+1', '-A1', '@SUM(A1)', '007', 'May 5', 'TRUE', 'a;=1+1', 'a,=1+1', '"=1', ' =1']) {
    const game = { ...gameOf(text), id: GAME.id };
    const counted = tally(game, [handInOf('a', text, '+')], 'en');
    for (const [locale, parse] of Object.entries({ en: csvParseRows, de: dsvFormat(';').parseRows })) {
      const [headings, row] = parse(writeCsv(counted, HEADINGS, locale));
      assert.deepEqual([headings.slice(5), row[0], row.length], [[`\t${text}`], `\t${text}`, 6]);
    }
  }
});
