import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { registerLocale, translator } from '../../src/elements/text/translate.ts';
import { GAME_TEXT } from '../../src/locales/bundled/game.ts';
import { assertTranslates } from '../support/translation.js';

const TAGS = Object.keys(GAME_TEXT);
const PARTS = readdirSync('src/locales/en')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replace('.ts', ''))
  .filter((part) => !['index', 'late-text'].includes(part));

const read = async (tag, part) =>
  existsSync(`src/locales/${tag}/${part}.ts`) ? (await import(`../../src/locales/${tag}/${part}.ts`))[part] : {};

test('the released languages are bundled', () => {
  for (const tag of 'es fr de it pt nl sv pl cs tr ru uk el he ar'.split(' ')) assert.ok(TAGS.includes(tag), tag);
});

// The package's files are merged into one table, where a shared key would overwrite the other's text.
test("no key is in two of the package's files", async () => {
  const keys = (
    await Promise.all(
      ['game', 'play', 'settings', 'lists', 'readings', 'errors', 'arcade', 'teams'].map((part) => read('en', part)),
    )
  ).flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

for (const [locale, part] of TAGS.flatMap((tag) => PARTS.map((part) => [tag, part]))) {
  test(`${locale}/${part} has the keys and placeholders of English`, async () => {
    assertTranslates(locale, await read(locale, part), await read('en', part));
  });
}

test('counts take the right plural form', () => {
  const samples = {
    ru: { 1: '1 буква', 2: '2 буквы', 5: '5 букв', 21: '21 буква' },
    uk: { 1: '1 літера', 3: '3 літери', 11: '11 літер' },
    pl: { 1: '1 litera', 2: '2 litery', 5: '5 liter', 22: '22 litery' },
    cs: { 1: '1 písmeno', 3: '3 písmena', 5: '5 písmen', 22: '22 písmen' },
    ar: { 1: 'حرف واحد', 2: 'حرفان', 3: '3 حروف', 11: '11 حرفًا', 100: '100 حرف' },
    he: { 1: 'אות אחת', 2: '2 אותיות' },
  };
  for (const [locale, counts] of Object.entries(samples)) {
    registerLocale(locale, GAME_TEXT[locale]);
    for (const [n, expected] of Object.entries(counts))
      assert.equal(translator(locale)('letters', { count: Number(n) }), expected);
  }
});

test("a page's own text names its values as English does", () => {
  registerLocale('da', {
    progress: '{number} af {total}',
    hit: '{x}!',
    letters: { one: '{count} bogstav', other: '{count} bogstaver' },
  });
  const t = translator('da');
  assert.deepEqual(
    [t('progress', { total: 5, number: 2 }), t('letters', { count: 1 }), t('hit', { letter: 'Å' })],
    ['2 af 5', '1 bogstav', '{x}!'],
  );
});
