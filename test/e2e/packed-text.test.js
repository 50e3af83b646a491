// The classic scripts hold their translations in a packed form.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import { packLocales } from '../../scripts/pack-locales.js';

for (const name of ['game', 'arcade']) {
  test(`the ${name}'s text unpacks to what was written, with its languages in order`, async () => {
    const input = `dist/locales/bundled/${name}.js`;
    const { output } = await (await rollup({ input, plugins: [packLocales] })).generate({ format: 'es' });
    const [unpacked] = Object.values(await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`));
    const [written] = Object.values(await import(`../../${input}`));
    assert.match(output[0].code, /unpack/);
    assert.deepEqual(Object.entries(unpacked), Object.entries(written));
  });
}
