import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arcadeEn } from '../../src/elements/text/arcade/en.ts';
import { ARCADE_LOCALES } from '../../src/elements/text/arcade/locales/index.ts';
import { en } from '../../src/elements/text/en.ts';
import { LOCALES } from '../../src/elements/text/locales/index.ts';
import { registerLocale, translator } from '../../src/elements/text/translate.ts';

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
/** Placeholders, and the terms that are never translated. */
const fixedParts = (text) => (text.match(/\{\w*\}|\w+="…"|UTF-8|CSV|JSON|@example\.org|CORS/g) ?? []).sort();

test('fifteen languages are bundled', () => {
  assert.equal(Object.keys(LOCALES).join(' '), 'es fr de it pt nl sv pl cs tr ru uk el he ar');
});

test('the arcade has the languages of the game', () => {
  assert.deepEqual(Object.keys(ARCADE_LOCALES), Object.keys(LOCALES));
});

// Both tables of a language are merged into one, where a shared key would overwrite the other's text.
test('no arcade key is also a key of the game', () => {
  const shared = Object.keys(arcadeEn).filter((key) => Object.hasOwn(en, key));
  assert.deepEqual(shared, []);
});

const tables = [
  ...Object.entries(LOCALES).map(([locale, text]) => ({ part: 'game', locale, text, english: en })),
  ...Object.entries(ARCADE_LOCALES).map(([locale, text]) => ({ part: 'arcade', locale, text, english: arcadeEn })),
];

for (const { part, locale, text, english } of tables) {
  test(`the ${part} in ${locale} has the keys and placeholders of English`, () => {
    assert.deepEqual(Object.keys(text), Object.keys(english));
    const plurals = new Intl.PluralRules(locale);
    const categories = Array.from({ length: 201 }, (_, n) => plurals.select(n));
    for (const [key, message] of Object.entries(text)) {
      assert.ok(formsOf(message).other, key);
      for (const [category, form] of Object.entries(formsOf(message))) {
        const numbers = categories.filter((one) => one === category).length;
        assert.ok(numbers || category === 'other', `${key}.${category} is never used`);
        // Only a form that stands for a single number may spell it out.
        const spelled = numbers === 1 && !form.includes('{n}');
        assert.deepEqual(
          fixedParts(spelled ? `${form}{n}` : form),
          fixedParts(formsOf(english[key]).other),
          `${key}.${category}`,
        );
      }
    }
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
    registerLocale(locale, LOCALES[locale]);
    for (const [n, expected] of Object.entries(counts)) assert.equal(translator(locale)('letters', Number(n)), expected);
  }
});
