import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_RETRY, QUICK, settled, start } from '../../support/sheet/stores.js';
import { round } from '../../support/store-contract.js';

const setUp = (sheet) => sheet.run('setup');
const setting = (name, value) => (sheet) => sheet.setSetting(name, value);
const fault = (name) => (sheet) => (sheet.fault = () => name);

const TROUBLES = {
  'set-up was not run': { cause: 'sheet-not-set-up', options: { setUp: false }, mend: setUp },
  'History is missing': { cause: 'sheet-not-set-up', spoil: ({ tabs }) => tabs.delete('History'), mend: setUp },
  'Settings is missing': { cause: 'sheet-not-set-up', spoil: ({ tabs }) => tabs.delete('Settings'), mend: setUp },
  'the class code has no row': {
    cause: 'sheet-not-set-up',
    spoil: ({ tabs }) => tabs.get('Settings').rows.splice(1, 1),
    mend: ({ tabs }) => tabs.get('Settings').rows.push(['Class code', '']),
  },
  'the format is another': { cause: 'sheet-not-set-up', spoil: setting('Format version', 2), mend: setting('Format version', 1) },
  'the class code is wrong': { cause: 'wrong-class-code', spoil: setting('Class code', 'oak'), mend: setting('Class code', '') },
  'Google is overloaded': { cause: 'unavailable', spoil: fault('readable-html'), mend: fault() },
};

for (const script of ['current', 'first']) {
  for (const [trouble, { cause, options, spoil, mend }] of Object.entries(TROUBLES)) {
    test(`with the ${script} script, results wait while ${trouble}, say so, and go once it is mended`, async (t) => {
      const { sheet, open, logged } = await start(t, { script, ...options });
      spoil?.(sheet);
      const store = open(QUICK);
      assert.deepEqual(await store.pending(), { count: 0 });
      assert.equal(await store.add(round('a', { name: '' })), 'waiting');
      assert.deepEqual(await store.pending(), { count: 1, cause });
      assert.equal(await store.add(round('b')), 'waiting');
      store.close();
      const next = open(QUICK);
      assert.deepEqual(await next.pending(), { count: 2, cause });
      mend(sheet);
      assert.deepEqual(await settled(next, 2), ['a saved', 'b saved']);
      assert.deepEqual([logged(), await next.pending()], [['a', 'b'], { count: 0 }]);
    });
  }
}

test('the cause is right even if the refusal comes after add has answered', async (t) => {
  const { open } = await start(t, { classCode: 'oak' });
  const { fetch } = globalThis;
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  t.mock.method(globalThis, 'fetch', (...request) => gate.then(() => fetch(...request)));
  const store = open({ ...NO_RETRY, patience: 10 }, 'elm');
  assert.equal(await store.add(round('a')), 'waiting');
  const pending = store.pending();
  setTimeout(letThrough, 20);
  assert.deepEqual(await pending, { count: 1, cause: 'wrong-class-code' });
});

test('a sheet that stays silent is unavailable', async (t) => {
  const { sheet, open } = await start(t);
  sheet.fault = () => 'silence';
  const store = open({ patience: 50, diagnosis: 10, timeout: 1e6 });
  await store.add(round('a'));
  assert.deepEqual(await store.pending(), { count: 1, cause: 'unavailable' });
});
