import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distinctTitle, lastUsedClass, suggestedKeys, suggestedTitle } from '../../maker/assignments/choices.ts';
import { MAX_TITLE_LENGTH, newGame } from '../../maker/game.ts';
import { gameOf, listOf, newAssignment, withGame } from '../../maker/list.ts';

const WORDS = Object.entries({ owl: 'Week 1', emu: 'Week 1', cod: 'Week 2', eel: 'Week 2', ant: 'Week 3' });

/** A term's list, with one more assignment for each set of changes. */
function termWith(...changes) {
  const words = WORDS.map(([text, category]) => ({ text, category }));
  const list = listOf({ ...newGame('en', words), title: 'Spring' }, 0);
  const [whole] = list.assignments;
  return { ...list, assignments: [whole, ...changes.map((change) => newAssignment(whole, change))] };
}

const textsOf = (list) => list.assignments.map((assignment) => gameOf(list, assignment).words.map(({ text }) => text));

test('the next assignment starts with the first week that none has picked from', () => {
  assert.deepEqual(suggestedKeys(termWith()), [0, 1]);
  assert.deepEqual(suggestedKeys(termWith({ keys: [1] })), [2, 3]);
  assert.deepEqual(suggestedKeys(termWith({ keys: [0, 1] }, { keys: [0, 1, 2, 3, 4] })), [2, 3]);
  assert.deepEqual(suggestedKeys(termWith({ keys: [0] }, { keys: [2] }, { keys: [4] })), [0, 1, 2, 3, 4]);
});

test('a title names the picked weeks, and differs from the others of its list', () => {
  assert.equal(suggestedTitle(termWith(), new Set([0, 4])), 'Week 1, Week 3');
  assert.equal(suggestedTitle(termWith(), new Set([0, 2, 4])), 'Spring');
  const long = 'x'.repeat(MAX_TITLE_LENGTH);
  const list = termWith({ title: 'Spring · Tiles' }, { title: long });
  assert.equal(distinctTitle(list, 'Week 1', 'Tiles'), 'Week 1');
  assert.equal(distinctTitle(list, 'Spring', 'Tiles'), 'Spring · Tiles 2');
  assert.equal(distinctTitle(list, '', 'Tiles'), 'Tiles');
  assert.equal(distinctTitle(list, long, 'Tiles').length, MAX_TITLE_LENGTH);
});

test('the class last used is that of the newest assignment whose class still exists', () => {
  const classes = [{ id: 'a' }, { id: 'b' }];
  const list = termWith({ classId: 'b', createdAt: 2 }, { classId: 'a', createdAt: 1 }, { classId: 'gone', createdAt: 3 });
  assert.equal(lastUsedClass([list], classes), 'b');
  assert.equal(lastUsedClass([], classes), undefined);
  assert.equal(lastUsedClass([], [{ id: 'a' }]), 'a');
});

test('a word that one assignment drops stays in the others, and a correction reaches them all', () => {
  const list = termWith({ keys: [0, 1] });
  const edit = (index, change) => {
    const game = gameOf(list, list.assignments[index]);
    return textsOf(withGame(list, { ...game, words: change(game.words) }));
  };
  assert.deepEqual(
    edit(0, (words) => words.slice(1)),
    [
      ['emu', 'cod', 'eel', 'ant'],
      ['owl', 'emu'],
    ],
  );
  assert.deepEqual(
    edit(1, (words) => words.slice(1)),
    [['owl', 'emu', 'cod', 'eel', 'ant'], ['emu']],
  );
  assert.deepEqual(
    edit(1, ([owl, emu]) => [{ ...owl, text: 'owls' }, emu]),
    [
      ['owls', 'emu', 'cod', 'eel', 'ant'],
      ['owls', 'emu'],
    ],
  );
});
