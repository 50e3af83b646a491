import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { withNames, withoutSpelling, withSpelling } from '../../maker/classes/pupils.ts';
import { readNames } from '../../maker/classes/read-names.ts';
import { termOf, writeTermCsv } from '../../maker/classes/term.ts';
import { newGame } from '../../maker/game.ts';
import { tally } from '../../maker/homework/tally.ts';
import { listOf } from '../../maker/list.ts';

const CLASS = withNames({ id: '4b', name: '4B', pupils: [] }, ['Zoë', 'Ana', 'Ben']);
const GAME = newGame('en', [{ text: 'owl' }, { text: 'hen' }]);

function handInOf(gameId, name, marks, at = 1) {
  const results = [...marks].map((mark, key) => ({ key, won: mark === '+', misses: 0 }));
  return { id: `${gameId} ${name} ${at}`, gameId, name, at, results };
}

test('a class list is read however it was pasted', () => {
  const lists = [
    'Ana\r\n\r\n Mary  Jo \r\nJean-Luc\r\n',
    'Ana, Mary Jo and Jean-Luc.',
    'Ana;Mary Jo;\nJean-Luc',
    'Ana, Mary Jo,\nJean-Luc',
    '1. Ana\n2) Mary Jo\n10 - Jean-Luc',
    '1. Ana 2. Mary Jo 3. Jean-Luc',
    '• Ana\n- Mary Jo\n* Jean-Luc',
    'Ana\tMary Jo\tJean-Luc',
    'Name\n"Ana"\nMary Jo\nJean-Luc',
    '1\tAna\tana@example.org\n2\tMary Jo\t\n3\tJean-Luc\t12/03/2018',
    'Surname\tFirst name\nRuiz\tAna\nLee\tMary Jo\nRoy\tJean-Luc',
    'Surname,First name\nRuiz,Ana\nLee,Mary Jo\nRoy,Jean-Luc',
  ];
  for (const list of lists) assert.deepEqual(readNames(list, 'en'), ['Ana', 'Mary Jo', 'Jean-Luc'], list);
  assert.deepEqual(readNames('Ruiz, Ana\nLee, Ben', 'en'), ['Ana Ruiz', 'Ben Lee']);
  assert.deepEqual(readNames('Ana, Ben und Ana B.', 'de'), ['Ana', 'Ben', 'Ana B.']);
  assert.deepEqual(readNames('さくら、はると', 'ja'), ['さくら', 'はると']);
  assert.deepEqual(readNames(' \n1.\n', 'en'), []);
});

test('no pupil is lost to a namesake, and a saved list reads as itself', () => {
  const names = fc.array(fc.constantFrom('Ana', 'ana', 'Ana 2', 'Ana B.', 'Ben', 'O’Neil'), { minLength: 1 });
  const holds = (pasted) => {
    const read = readNames(pasted.join('\n'), 'en');
    assert.equal(withNames(CLASS, read).pupils.length, pasted.length);
    assert.deepEqual(readNames(read.join('\n'), 'en'), read);
  };
  fc.assert(fc.property(names, holds), { seed: 1 });
});

test('a joined spelling counts for its pupil, outlasts an edit of the list, and can be parted again', () => {
  const handIns = [handInOf(GAME.id, ' ANA', '++'), handInOf(GAME.id, 'Zoe', '+-')];
  const seen = ({ pupils }) => {
    const { attempts, awaited, unlisted } = tally(GAME, handIns, 'en', pupils);
    return [attempts.map(({ name }) => name), awaited, unlisted];
  };
  assert.deepEqual(seen(CLASS), [['Ana', 'Zoe'], ['Ben', 'Zoë'], ['Zoe']]);
  const joined = withSpelling(withSpelling(CLASS, 'Zoe', 'Ben'), 'Zoe', 'Zoë');
  assert.deepEqual(seen(joined), [['Ana', 'Zoë'], ['Ben'], []]);
  assert.deepEqual(seen(withNames(joined, ['Ana', 'Zoë'])), [['Ana', 'Zoë'], [], []]);
  assert.deepEqual(seen(withNames(joined, ['Ana', 'Zoë', 'Zoe'])), [['Ana', 'Zoe'], ['Zoë'], []]);
  assert.deepEqual(withoutSpelling(joined, 'zoe'), CLASS);
});

test('the term has the class’s own assignments in order, and the latest hand-in counts', () => {
  const week = (id, createdAt, classId) => listOf({ ...GAME, id, title: id, classId }, createdAt);
  const lists = [week('two', 2, '4b'), week('other', 3, '5c'), week('one', 1, '4b')];
  const handIns = [
    handInOf('one', 'ana', '++', 9),
    handInOf('one', 'Ana', '--'),
    handInOf('two', 'Zoë', '+-'),
    handInOf('two', '=Cy', '-'),
    handInOf('other', 'Ben', '++'),
  ];
  const term = termOf(CLASS, lists, handIns, 'en');
  assert.deepEqual(
    term.rows[1].scores.map((scores) => scores.map(({ solved }) => solved)),
    [[0, 2], []],
  );
  assert.equal(
    writeTermCsv(term, { pupil: 'Pupil', solved: 'S', played: 'P', week: ({ title }) => title }, 'en'),
    '\ufeffPupil,one: S,one: P,two: S,two: P\r\n"\t=Cy",,,0,1\r\nAna,2,2,,\r\nBen,,,,\r\nZoë,,,1,2\r\n',
  );
});
