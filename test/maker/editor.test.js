import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Editing } from '../../maker/editor/editing.ts';
import { addList, addPictures, addRow, removeRow, set, setCell, swapWordAndHint } from '../../maker/editor/logic/edits.ts';
import { suggester } from '../../maker/editor/logic/emoji.ts';
import { isGarbled, judge } from '../../maker/editor/logic/faults.ts';
import { isPictureText } from '../../maker/editor/logic/pictures.ts';
import { readText } from '../../maker/editor/logic/reading.ts';
import { corrected, isOldSpellingTest, RANGES, webAppAddress, withActivity } from '../../maker/editor/logic/settings.ts';
import { cellsAddress } from '../../maker/editor/logic/sheet.ts';
import { editBetween, undoOf } from '../../maker/editor/logic/undo.ts';
import { WORD_LANGUAGES } from '../../maker/editor/logic/word-languages.ts';
import { newGame } from '../../maker/game.ts';
import { Library } from '../../maker/library/store.ts';
import { openTables } from '../../maker/library/database.ts';
import { playableRows } from '../../maker/rules.ts';
import { ALPHABETS } from '../../src/core/game/alphabets.ts';
import { sheetCsvUrl } from '../../src/core/words/sheet-link.ts';
import { WordList } from '../../src/index.ts';

const wordsOf = (...texts) => texts.map((text) => ({ text }));
const birds = () => newGame('en', [{ text: 'owl', hint: 'hoots' }, { text: 'hen' }, { text: 'crow', hint: 'caws' }]);
const keyed = ({ words }) => words.map(({ key, text }) => `${key} ${text}`);
const pack = (name) => [...WordList.parse(readFileSync(`packs/${name}`))];

test('a corrected row keeps its key, and the key of a removed row is not used again', () => {
  const game = [setCell(0, 'text', 'owls'), setCell(0, 'hint', ''), removeRow(2), addRow].reduce((g, edit) => edit(g), birds());
  assert.deepEqual(game.words, [
    { key: 0, text: 'owls' },
    { key: 1, text: 'hen' },
    { key: 3, text: '' },
  ]);
});

test('a list sets the language only of a game that has no other words', () => {
  const list = { words: wordsOf('chat'), locale: 'fr' };
  assert.equal(addList(list)(newGame('en')).wordsLang, 'fr');
  assert.equal(addList(list)(birds()).wordsLang, 'en');
});

test('each edit is undone whole, and the undo keeps what was done since', () => {
  const edits = [removeRow(0), set({ words: [] }), swapWordAndHint, addList({ words: wordsOf('cat') }), addPictures(() => '🦉')];
  for (const edit of edits) {
    const before = birds();
    const after = edit(before);
    const undo = undoOf(editBetween(before, after));
    assert.deepEqual(undo(after).words, before.words);
    const undone = undo(addList({ words: wordsOf('elk') })({ ...after, title: 'Later' }));
    assert.deepEqual(undone.words, [...before.words, { text: 'elk', key: after.nextKey }]);
    assert.equal(undone.title, 'Later');
  }
  const blank = newGame('en');
  const french = addList({ words: wordsOf('chat'), locale: 'fr' })(blank);
  assert.equal(undoOf(editBetween(blank, french))(french).wordsLang, 'en');
});

test('an undo keeps a cell that was typed in since, and a row removed since stays removed', () => {
  const before = birds();
  const after = addPictures(() => '🦉')(before);
  const undone = undoOf(editBetween(before, after))(removeRow(1)(setCell(2, 'image', '🐦')(after)));
  assert.deepEqual(undone.words, [before.words[0], { ...before.words[2], image: '🐦' }]);
});

test('undoing a list leaves a row of it that she has typed in since', () => {
  const after = addList({ words: wordsOf('cat', 'dgo') })(birds());
  const undone = undoOf(editBetween(birds(), after))(setCell(4, 'text', 'dog')(after));
  assert.deepEqual(keyed(undone), ['0 owl', '1 hen', '2 crow', '4 dog']);
});

function editingOf(game, bin = new Library(openTables()).undoSteps) {
  const editing = new Editing({ game: () => game, send: (change) => (game = change(game)), redraw: () => {}, bin });
  return editing;
}

test('undo goes back a step at a time', () => {
  const editing = editingOf(birds());
  editing.undoable(removeRow(1), () => 'removed');
  editing.undoable(set({ words: [] }), () => 'cleared');
  editing.undo(() => 'done');
  assert.deepEqual([editing.notice(), editing.canUndo, keyed(editing.game)], ['removed', true, ['0 owl', '2 crow']]);
  editing.undo(() => 'done');
  assert.deepEqual([editing.notice(), editing.canUndo, editing.game.words], ['done', false, birds().words]);
});

test('a later visit can undo what is left of a day’s steps, in its own game only', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'] });
  const bin = new Library(openTables()).undoSteps;
  const visit = async (game) => {
    const editing = editingOf(game, bin);
    await editing.recall();
    return editing;
  };
  const first = await visit(birds());
  first.undoable(removeRow(1), () => 'removed');
  mock.timers.tick(1000);
  first.undoable(set({ words: [] }), () => 'cleared');
  assert.equal((await visit(birds())).canUndo, false);

  const second = await visit(first.game);
  assert.equal(second.notice(), 'cleared');
  second.undo(() => 'done');
  assert.deepEqual(keyed(second.game), ['0 owl', '2 crow']);
  assert.equal((await visit(second.game)).notice(), 'removed');
  mock.timers.tick(24 * 60 * 60 * 1000);
  assert.equal((await visit(second.game)).canUndo, false);
});

test('typing in a long list waits for a pause, or for the next edit', ({ mock }) => {
  mock.timers.enable({ apis: ['setTimeout'] });
  const editing = editingOf(newGame('en', wordsOf(...Array(1000).fill('owl'))));
  const type = (change) => editing.type(() => editing.change(change));
  type(setCell(0, 'text', 'he'));
  type(setCell(0, 'text', 'hen'));
  assert.equal(editing.game.words[0].text, 'owl');
  mock.timers.tick(200);
  assert.equal(editing.game.words[0].text, 'hen');
  type(setCell(1, 'text', 'crow'));
  editing.undoable(removeRow(0), () => '');
  assert.equal(editing.game.words[0].text, 'crow');
});

test('rows that are left out or garbled are marked, and a blank one is not', () => {
  const words = [
    ...wordsOf('owl', ' OWL ', '1234', '', '\ufffdl\ufffdve'),
    { text: 'hen', hint: 'cafÃ©' },
    { text: '', hint: 'lost' },
  ];
  const { playable, faults } = judge(newGame('en', words));
  assert.equal(playable, 2);
  assert.deepEqual(Object.fromEntries(faults), { 1: 'duplicate', 2: 'unplayable', 4: 'garbled', 5: 'garbled', 6: 'unplayable' });
});

test('a word is played as the game tidies it, whatever came with it from a PDF or a web page', () => {
  const game = newGame('en', wordsOf('ze\u200bbra', 'soft\u00adware', '\ufb01sh', '\ufe91\ufeee\ufee3\ufe94', ' zebra'));
  assert.deepEqual(keyed({ words: playableRows(game) }), ['0 zebra', '1 software', '2 fish', '3 بومة']);
  assert.deepEqual([...judge(game).faults], [[4, 'duplicate']]);
});

test('a word that is too long, or in Chinese characters, is told from one with no letter', () => {
  const { faults } = judge(newGame('ja', wordsOf('食べる', '猫', 'a'.repeat(201), '12')));
  assert.deepEqual(Object.fromEntries(faults), { 1: 'han', 2: 'too-long', 3: 'unplayable' });
  assert.deepEqual(
    ['猫 - cat', 'ねこ\n先生', 'ねこ - 猫\n12'].map((text) => readText(text).han),
    ['猫', '先生', undefined],
  );
});

test('UTF-8 that was read in another encoding is noticed, and no sound word is taken for it', () => {
  for (const text of ['Ã©lÃ¨ve', 'niÃ±o', 'voilÃ\u00a0', 'itâ€™s', 'Ð¼Ð¸Ñ€', 'Î³Î¬Ï„Î±', 'Å¼aba', 'РєРѕС‚'])
    assert.ok(isGarbled({ text }), text);
  for (const text of ['MAÇÃ', '«IRMÃ»', 'SÃO PAULO', 'ÄÄNI', 'РОСАРИО', 'Рівне, Сірко', '3×½'])
    assert.ok(!isGarbled({ text }), text);
  assert.deepEqual(
    readdirSync('packs')
      .filter((name) => name.endsWith('.csv'))
      .flatMap(pack)
      .filter(isGarbled),
    [],
  );
});

test('an emoji is suggested by word or hint, whatever the case or article, and replaces no picture', () => {
  const suggest = suggester(pack('es.csv'));
  assert.deepEqual(suggest({ text: 'El Perro' }), ['🐕']);
  assert.deepEqual(suggest({ text: 'monkey', hint: 'mono' }), ['🐒']);
  assert.deepEqual(suggest({ text: 'perro caliente y frío' }), []);
  const game = addPictures((word) => suggest(word)[0])(
    newGame('es', [{ text: 'perro' }, { text: 'mono', image: '🙈' }, { text: 'xyz' }]),
  );
  assert.deepEqual(
    game.words.map(({ image }) => image),
    ['🐕', '🙈', undefined],
  );
});

test('a picture is an emoji or an https address', () => {
  for (const text of ['🦉', '🇪🇸', '👩‍🏫', 'https://example.org/owl.png']) assert.ok(isPictureText(text), text);
  for (const text of ['', 'owl', 'owl 🦉', 'http://example.org/owl.png', 'owl.png', 'https://'])
    assert.ok(!isPictureText(text), text);
});

test('everything that was left out of a list is counted', () => {
  const { words, doubts } = readText('owl - hoots\nhen - clucks\nOwl - again');
  assert.deepEqual([words.length, doubts], [2, 1]);
  assert.equal(readText('perro\tdog\ngato\tcat').doubts, 0);
  assert.equal(readText('chat\n\ufffdl\ufffdve').doubts, 1);
  assert.deepEqual(readText('1234').words, []);
});

test('a sheet’s cells are asked for where the package would ask', () => {
  const links = [
    ' https://docs.google.com/spreadsheets/u/0/d/abc/edit#gid=7\n',
    'docs.google.com/a/school.example/spreadsheets/d/abc/edit?resourcekey=0-x_y&usp=sharing',
    'https://docs.google.com/spreadsheets/d/e/2PACX-1/pubhtml?gid=3',
    'docs.google.com/spreadsheets/d/abc/export?format=csv',
  ];
  for (const link of links) assert.equal(cellsAddress(link), sheetCsvUrl(link) ?? 'a sheet', link);
  assert.equal(cellsAddress('https://docs.google.com/document/d/abc/edit'), undefined);
});

test('a new game is hangman, and each activity wholly replaces the last', () => {
  const game = birds();
  const activities = ['learn', 'guess', 'tiles', 'spell'];
  assert.deepEqual(withActivity(game, 'guess'), { ...game, speak: undefined });
  for (const activity of activities) {
    for (const last of activities)
      assert.deepEqual(withActivity(withActivity(game, last), activity), withActivity(game, activity));
    assert.equal(isOldSpellingTest(withActivity(game, activity)), false);
  }
  assert.equal(withActivity({ ...game, capitals: 'strict' }, 'tiles').capitals, 'loose');
});

test('the old spelling test is known, and the real one has one life, accents, speech and clues', () => {
  const old = { ...birds(), lives: 3, speak: 'start', accents: 'strict', reveals: 2 };
  assert.equal(isOldSpellingTest(old), true);
  assert.deepEqual(withActivity(old, 'spell'), {
    ...old,
    activity: 'spell',
    lives: 1,
    hints: 'shown',
    reveals: 0,
    picture: 'none',
  });
});

test('numbers are brought into range', () => {
  assert.deepEqual(
    [500, 0, -3, 2.6, NaN].map((value) => corrected(value, RANGES.lives)),
    [99, 1, 1, 3, undefined],
  );
});

test('a class sheet is given by its web app’s address', () => {
  for (const path of ['macros/s/Ab-1/exec', 'a/macros/school.example/s/Ab-1/exec', 'macros/u/1/s/Ab-1/exec']) {
    assert.equal(webAppAddress(` https://script.google.com/${path}?usp=x `), `https://script.google.com/${path}`);
  }
  for (const text of ['https://docs.google.com/spreadsheets/d/a/edit', 'https://script.google.com/macros/s/Ab/dev', 'sheet']) {
    assert.equal(webAppAddress(text), undefined);
  }
});

test('every language that has keys is offered for the words', () => {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const named = (tags) => new Set(tags.map((tag) => names.of(tag)));
  assert.deepEqual(named(WORD_LANGUAGES), named(Object.keys(ALPHABETS).flatMap((tags) => tags.split(' '))));
});
