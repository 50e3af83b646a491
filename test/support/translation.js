import assert from 'node:assert/strict';

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
/** Placeholders, and the terms that are never translated. */
const fixedParts = (text) => (text.match(/\{\w*\}|\w+="…"|UTF-8|CSV|JSON|@example\.org|CORS/g) ?? []).sort();

/** Checks that a file of text has the keys and placeholders of its English, and only plural forms that are used. */
export function assertTranslates(locale, text, english) {
  assert.deepEqual(Object.keys(text).sort(), Object.keys(english).sort());
  const plurals = new Intl.PluralRules(locale);
  const categories = Array.from({ length: 201 }, (_, n) => plurals.select(n));
  for (const [key, message] of Object.entries(text)) {
    assert.ok(formsOf(message).other, key);
    for (const [category, form] of Object.entries(formsOf(message))) {
      const numbers = categories.filter((one) => one === category).length;
      assert.ok(numbers || category === 'other', `${key}.${category} is never used`);
      // Only a form that stands for a single number may spell it out.
      const spelled = numbers === 1 && !form.includes('{count}');
      assert.deepEqual(
        fixedParts(spelled ? `${form}{count}` : form),
        fixedParts(formsOf(english[key]).other),
        `${key}.${category}`,
      );
    }
  }
}
