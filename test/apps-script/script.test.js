// The shipped Code.gs, called without the store in front of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildAppsScript } from '../../scripts/build-apps-script.js';
import { createProject } from '../support/sheet/project.js';
import { entered } from '../support/sheet/spreadsheet.js';
import { BAD_RESULTS, idsOf, misses, round, TRICKY_NAMES } from '../support/store-contract.js';

const OWL = { action: 'signUp', id: 'p1', name: 'Owl', email: 'owl@example.org' };
const BEST = { action: 'table', kind: 'best', length: 5 };
const adding = (...results) => ({ action: 'add', results });
const naming = (...names) => ({ action: 'nameGuests', names });

function start(t, options) {
  const project = createProject(options);
  t.after(() => assert.deepEqual(project.breaches, []));
  return project;
}

test('the file uses nothing that Apps Script lacks', () => {
  const lacking =
    /^\s*(import|export) |^\s*static \w+ =|\.#|\b(setTimeout|URL|crypto|Intl|fetch)\b|\.(at|toSorted|replaceAll)\(/gm;
  assert.deepEqual(buildAppsScript().match(lacking), null);
});

test('it asks for setup, which can be run again without loss', (t) => {
  const project = start(t, { setUp: false });
  assert.match(project.run('doGet').text, /Run \\"setup/);
  project.run('setup');
  project.post(OWL);
  project.setSetting('Class code', 'oak');
  const before = structuredClone(project.tabs);
  project.run('setup');
  assert.deepEqual(project.tabs, before);
  assert.equal(JSON.parse(project.run('doGet').text).ok, true);
});

test('a malformed request gets JSON, and writes nothing', (t) => {
  const project = start(t);
  const before = structuredClone(project.tabs);
  for (const request of [
    '',
    'null',
    { action: 'constructor' },
    { ...OWL, version: 2 },
    { ...OWL, id: '=1' },
    { ...OWL, padding: 'x'.repeat(1e6) },
    { ...BEST, kind: 'worst' },
    { ...BEST, length: -1 },
    { action: 'add', results: 'x' },
    adding(...Array(21).fill(round('a'))),
  ]) {
    assert.equal(project.post(request).code, 'unavailable');
  }
  assert.equal(JSON.parse(project.run('doPost').text).code, 'unavailable');
  assert.equal(project.post({ ...OWL, name: ['Owl'] }).code, 'invalid-name');
  assert.equal(project.post({ ...OWL, email: 'owl' }).code, 'invalid-email');
  for (const result of BAD_RESULTS) assert.deepEqual(project.post(adding(result)).value, ['failed']);
  assert.deepEqual([project.tabs, project.logged], [before, []]);
});

test('each result of a batch has its own fate, and its own score', (t) => {
  const project = start(t);
  const reply = project.post(adding(round('bad', { lives: 500 }), round('a', { score: 1e6 }), round('a', { lives: 9 })));
  assert.deepEqual(reply.value, ['failed', 'saved', 'saved']);
  for (const tab of ['History', 'Scores'])
    assert.deepEqual(
      project.rows(tab).map(({ Score }) => Score),
      [3200],
    );
});

test('a full batch of the largest results fits, and the tabs grow', (t) => {
  const project = start(t);
  for (const tab of ['History', 'Scores']) project.tabs.get(tab).maxRows = 3;
  const guesses = misses(37).map((guess) => ({ ...guess, text: 'x'.repeat(800) }));
  const results = Array.from({ length: 20 }, (_, index) => round(`r${index}`, { guesses, word: 'x'.repeat(200) }));
  assert.deepEqual(project.post(adding(...results)).value, Array(20).fill('saved'));
  assert.equal(project.rows('Scores').length, 20);
});

test('the class code guards every action, whatever its case', (t) => {
  const project = start(t, { classCode: 'Oak 7' });
  const { code } = project.post({ ...OWL, classCode: 'Oak 7' }).value;
  for (const request of [
    OWL,
    { ...OWL, action: 'signIn', code },
    adding(round('a')),
    BEST,
    { action: 'rounds', playerId: 'p1' },
  ]) {
    for (const classCode of [undefined, '', 'Elm', ['Oak 7']])
      assert.equal(project.post({ ...request, classCode }).code, 'wrong-class-code');
    assert.equal(project.post({ ...request, classCode: ' oak 7 ' }).ok, true);
  }
  project.tabs.get('Settings').rows.splice(1, 1);
  assert.equal(project.post(BEST).code, 'unavailable');
});

test('no reply tells a known email from an unknown one, or gives a player to someone without the code', (t) => {
  const project = start(t);
  const owl = project.post(OWL).value;
  const fox = project.post({ ...OWL, id: 'p2', email: 'fox@example.org' }).value;
  const signIn = (email, code) => project.post({ action: 'signIn', email, code });
  const refusal = signIn('nobody@example.org', owl.code);
  assert.equal(refusal.code, 'unknown-email');
  for (const code of [undefined, '', '-', [owl.code], fox.code, owl.code.slice(0, -1)])
    assert.deepEqual(signIn(OWL.email, code), refusal);

  const [again, fresh] = [OWL.email, 'elk@example.org'].map((email, index) => {
    const reply = project.post({ ...OWL, id: `new${index}`, name: 'Elk', email });
    assert.deepEqual(reply, { ok: true, value: { id: `new${index}`, name: 'Elk', code: reply.value.code }, revision: 4 });
    return reply.value;
  });
  const codes = project.rows('Players').map((row) => row['Player code']);
  assert.deepEqual(codes, [owl.code, fox.code, again.code, fresh.code]);
  assert.match(codes.join(' '), /^(\d{4}-\d{4} ?){4}$/);
  assert.deepEqual([signIn(OWL.email, owl.code).value, signIn(OWL.email, again.code).value], [owl, again]);
});

test('a code is read in any digits, and a cleared one is replaced', (t) => {
  const project = start(t);
  project.post(OWL);
  const [, row] = project.tabs.get('Players').rows;
  const signIn = (code) => project.post({ ...OWL, action: 'signIn', code }).ok;
  row[4] = '0123-4569';
  for (const code of [' 0123 4569', '01234569', '０１２３－４５６９', '٠١٢٣٤٥٦٩', '۰۱۲۳۴۵۶۹', '०१२३४५६९', '๐๑๒๓๔๕๖๙'])
    assert.ok(signIn(code), code);
  row[4] = ' ';
  assert.deepEqual([signIn(''), signIn('0123-4569'), signIn(row[4])], [false, false, true]);
});

test("an earlier script's players get codes, before the teacher's own column, with or without setup", (t) => {
  for (const run of ['setup', 'doGet', 'signIn']) {
    const project = start(t, { script: 'first' });
    project.post(OWL);
    const tab = project.tabs.get('Players');
    tab.rows.forEach((row, index) => row.push(index ? '7b' : 'Code'));
    tab.maxColumns++;
    project.deploy('current');
    if (run === 'signIn') assert.equal(project.post({ ...OWL, action: run }).ok, false);
    else project.run(run);
    const [{ 'Player code': code, Code }] = project.rows('Players');
    assert.deepEqual([Code, project.post({ ...OWL, action: 'signIn', code }).value], ['7b', { id: 'p1', name: 'Owl', code }]);
    for (const row of tab.rows) row.push(...row.splice(4, 1));
    assert.match(project.post(OWL).message, /tab "Players"/, 'moved codes are not replaced');
  }
});

test('text stays text in every column', (t) => {
  assert.deepEqual(['=1+1', '007', 'TRUE'].map(entered), [{ formula: '=1+1' }, 7, true], 'the stand-in converts');
  for (const text of TRICKY_NAMES) {
    const project = start(t);
    project.post({ ...OWL, id: '1e5', name: text, email: '=a@example.org' });
    const guesses = [{ ...misses(1)[0], text: '=' }];
    project.post(adding(round('007', { playerId: '1e5', name: text, word: text, perk: text, guesses })));
    const [[player], [line], [score]] = ['Players', 'History', 'Scores'].map(project.rows);
    assert.deepEqual([player.Name, line.Name, line.Word, line.Perk, score.Name], Array(5).fill(text));
    assert.deepEqual(
      [player['Player id'], player.Email, line['Result id'], line['Player id'], line.Guesses, score['Result id']],
      ['1e5', '=a@example.org', '007', '1e5', '= miss 0s', '007'],
    );
  }
});

for (const failWrite of ['History', 'Scores']) {
  test(`a fault in writing ${failWrite} neither loses nor doubles, and Google's message stays private`, (t) => {
    const project = start(t);
    const reply = project.post(adding(round('a')), { failWrite });
    assert.equal(reply.code, 'unavailable');
    assert.doesNotMatch(reply.message, /@/);
    assert.match(project.logged[0], /@/);
    assert.deepEqual(project.post(adding(round('a'), round('b'))).value, ['saved', 'saved']);
    for (const tab of ['History', 'Scores'])
      assert.deepEqual(
        project.rows(tab).map((row) => row['Result id']),
        ['a', 'b'],
      );
  });
}

test('it sees what another run wrote while it waited for the lock', (t) => {
  const project = start(t);
  project.post(adding(round('a')), { beforeLock: () => project.post(adding(round('b'), round('a'))) });
  assert.deepEqual([project.rows('History').length, project.rows('Scores').length], [2, 2]);
  project.post(OWL, { beforeLock: () => project.post(OWL) });
  assert.equal(project.rows('Players').length, 1);
  assert.equal(project.post({ ...OWL, email: 'fox@example.org' }).code, 'unavailable');
});

test('a sheet of another format, or with moved columns, is left alone', (t) => {
  const project = start(t);
  project.post(OWL);
  for (const row of project.tabs.get('Players').rows) [row[1], row[2]] = [row[2], row[1]];
  assert.match(project.post({ ...OWL, action: 'signIn' }).message, /tab "Players"/);
  project.setSetting('Format version', 2);
  assert.match(project.post(adding(round('a'))).message, /format version 1/);
  assert.throws(() => project.run('setup'), /format version 1/);
  assert.deepEqual(project.rows('History'), []);
});

test("a teacher's edits to Scores show in the tables, and spoil nothing", (t) => {
  const project = start(t);
  project.post(adding(round('a'), round('b'), round('c')));
  const { rows } = project.tabs.get('Scores');
  rows[1].fill('');
  rows[2][4] = 'cheated';
  rows[3][2] = 42;
  rows[3].push('a note');
  const { value } = project.post(BEST);
  assert.deepEqual([idsOf(value), value[0].name], [['c'], '42']);
});

test('no request reads a tab without the lock', (t) => {
  const project = start(t);
  const requests = [
    OWL,
    { ...OWL, action: 'signIn', code: project.post(OWL).value.code },
    adding(round('a')),
    naming({ id: 'a', name: 'Fox' }),
    BEST,
    { action: 'rounds', playerId: 'p1' },
  ];
  for (const request of requests) {
    assert.equal(project.post(request).ok, true);
    assert.match(project.post(request, { lockBusy: true }).message, /busy/);
  }
  assert.match(project.run('doGet', {}, { lockBusy: true }).text, /busy/);
});

test('a tab that loses a column while a run waits for the lock is a fault of set-up, in a code that every page knows', (t) => {
  const project = start(t);
  const history = project.tabs.get('History');
  const beforeLock = () => {
    history.rows[0].splice(2, 1);
    history.maxColumns--;
  };
  const { code, notSetUp } = project.post(adding(round('a')), { beforeLock });
  assert.deepEqual([code, notSetUp, project.rows('History')], ['unavailable', true, []]);
});

test("each name has its own fate, finds its row after a sort, and leaves the teacher's edit", (t) => {
  const project = start(t, { classCode: 'oak' });
  const post = (request) => project.post({ ...request, classCode: 'oak' });
  post(adding(...['a', 'b', 'c'].map((id) => round(id, { name: '' }))));
  const { rows } = project.tabs.get('Scores');
  rows[2][2] = 'Seat 2';
  rows.push(...rows.splice(1).reverse());
  const request = naming(null, { id: 'c', name: 'x'.repeat(21) }, { id: 'a', name: 'Fox' }, { id: 'b', name: 'Elk' });
  assert.equal(project.post(request).code, 'wrong-class-code');
  assert.deepEqual(post(request).value, ['failed', 'failed', 'saved', 'saved']);
  const names = (tab) => project.rows(tab).map(({ Name }) => Name);
  assert.deepEqual(names('History'), ['Fox', 'Elk', '']);
  assert.deepEqual(names('Scores'), ['', 'Seat 2', 'Fox']);
  assert.equal(post(naming(...Array(21).fill({ id: 'c', name: 'Fox' }))).ok, false);
});
