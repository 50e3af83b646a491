import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newTab } from '../../support/sheet/spreadsheet.js';
import { NO_RETRY, QUICK, settled, start } from '../../support/sheet/stores.js';
import { NOON, round, TRICKY_NAMES } from '../../support/store-contract.js';

const words = [{ text: 'planet', won: false, misses: 7 }];
const homework = (id, more) => ({ id, gameId: 'g1', title: 'Space', name: 'Ana', at: NOON, words, ...more });
const handedIn = (sheet) => sheet.rows('Homework').map((row) => row['Hand-in id']);

test('a hand-in is written once, though its reply is lost and two tabs send it', async (t) => {
  const { sheet, open } = await start(t);
  assert.equal(sheet.tabs.has('Homework'), false);
  sheet.fault = () => 'lost-reply';
  const store = open(NO_RETRY);
  assert.equal(await store.handIn(homework('a')), 'unavailable');
  sheet.fault = undefined;
  assert.deepEqual(await Promise.all([store.handIn(homework('a')), open().handIn(homework('a'))]), ['saved', 'saved']);
  assert.deepEqual([handedIn(sheet), sheet.rows('Players')], [['a'], []]);
});

test('names, titles and words stay text', async (t) => {
  const { sheet, open } = await start(t);
  const store = open();
  for (const [index, text] of TRICKY_NAMES.entries()) {
    await store.handIn(homework(`00${index}`, { name: text, title: text, words: [{ text, won: false, misses: 1 }] }));
  }
  assert.deepEqual(
    sheet.rows('Homework').map((row) => [row['Hand-in id'], row.Name, row.Game, row['Missed words']]),
    TRICKY_NAMES.map((text, index) => [`00${index}`, text, text, text]),
  );
});

const TROUBLES = {
  'the script is the first': ['old-script', (sheet) => sheet.deploy('first'), (sheet) => sheet.deploy('current')],
  'the class code is wrong': [
    'wrong-class-code',
    (sheet) => sheet.setSetting('Class code', 'oak'),
    (sheet) => sheet.setSetting('Class code', ''),
  ],
  'the teacher has a Homework tab of her own': [
    'sheet-not-set-up',
    ({ tabs }) => tabs.set('Homework', newTab('Homework', [['Monday']])),
    ({ tabs }) => tabs.delete('Homework'),
  ],
  'the sheet is busy': ['unavailable', (sheet) => (sheet.fault = () => 'lock-busy'), (sheet) => (sheet.fault = undefined)],
};

for (const [trouble, [obstacle, spoil, mend]] of Object.entries(TROUBLES)) {
  test(`homework waits while ${trouble}, and a later visit sends it`, async (t) => {
    const { sheet, open } = await start(t);
    spoil(sheet);
    const store = open(NO_RETRY);
    assert.deepEqual([await store.checkHomework(), await store.handIn(homework('a'))], [obstacle, obstacle]);
    store.close();
    const next = open(QUICK);
    assert.equal(await next.handIn(homework('b')), obstacle);
    mend(sheet);
    assert.deepEqual((await settled(next, 2)).sort(), ['a saved', 'b saved']);
    assert.deepEqual([handedIn(sheet).sort(), await next.checkHomework()], [['a', 'b'], 'ready']);
  });
}

test('homework that the first script cannot take is nothing to the arcade', async (t) => {
  const { open, logged } = await start(t, { script: 'first' });
  const store = open(NO_RETRY);
  assert.equal(await store.handIn(homework('a')), 'old-script');
  assert.equal(await store.add(round('r')), 'saved');
  assert.deepEqual([logged(), await store.pending()], [['r'], { count: 0 }]);
});

test('a sheet that hangs is unavailable', async (t) => {
  const { sheet, open } = await start(t);
  sheet.fault = () => 'silence';
  const store = open({ ...NO_RETRY, timeout: 50 });
  assert.deepEqual([await store.checkHomework(), await store.handIn(homework('a'))], ['unavailable', 'unavailable']);
});

test('bad homework is refused by the store and by the script, and holds up no other', async (t) => {
  const { sheet, open } = await start(t);
  const faults = [{ id: 'a b' }, { name: 7 }, { at: 1e15 }, { words: [null] }, { words: Array(2000).fill(words[0]) }];
  const bad = faults.map((fault) => homework('bad', fault));
  for (const item of bad) await assert.rejects(open().handIn(item), { code: 'invalid-result' });
  const { value } = sheet.post({ action: 'handIn', homework: [...bad, homework('a'), homework('a')] });
  assert.deepEqual([value, handedIn(sheet)], [[...bad.map(() => 'failed'), 'saved', 'saved'], ['a']]);
});
