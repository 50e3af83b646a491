import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { TRANSLATED } from '../../maker/locales/languages.ts';
import { LATER_TEXT } from '../../maker/locales/later-text.ts';
import { MAKER_TEXT } from '../../maker/locales/maker-text.ts';
import { PUPIL_TEXT } from '../../maker/locales/pupil-text.ts';
import { RACER_TEXT } from '../../maker/locales/racer-text.ts';
import { GAME_TEXT } from '../../src/locales/bundled/game.ts';
import { assertTranslates } from '../support/translation.js';

const FILES = readdirSync('maker/locales/en').map((file) => file.replace('.ts', ''));
const read = async (tag, file) => (await import(`../../maker/locales/${tag}/${file}.ts`))[file];

test("the maker has each of the package's languages", () => {
  assert.deepEqual(TRANSLATED, Object.keys(GAME_TEXT));
});

for (const tag of TRANSLATED) {
  for (const file of FILES) {
    test(`${tag}/${file} has the keys and placeholders of English`, async () => {
      assertTranslates(tag, await read(tag, file), await read('en', file));
    });
  }

  test(`the pages are handed their own files for ${tag}`, async () => {
    const text = await MAKER_TEXT[tag]();
    for (const file of FILES.filter((name) => name !== 'racer')) assert.deepEqual(text[file], await read(tag, file), file);
    assert.deepEqual({ ...(await RACER_TEXT[tag]()) }, { pupil: await read(tag, 'pupil'), racer: await read(tag, 'racer') });
    assert.deepEqual((await PUPIL_TEXT[tag]()).pupil, await read(tag, 'pupil'));
    assert.deepEqual((await LATER_TEXT[tag]()).later, await read(tag, 'later'));
  });
}
