import assert from 'node:assert/strict';
import fc from 'fast-check';

/** A seeded, quick property test. */
export const forAll = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 150 });

export const refuses = (action, code, message = /./) => assert.throws(action, { name: 'HangmanError', code, message });

export const latinWord = fc.stringMatching(/^[a-z]{1,12}$/);

export const texts = (words) => [...words].map(({ text }) => text);

export const draw = (list, count, query) => Array.from({ length: count }, () => list.next(query).text);

/** Distinct words of five letters: `aaaaa`, `baaaa`, … */
export const madeUpWords = (count) =>
  Array.from({ length: count }, (_, index) =>
    Array.from({ length: 5 }, (_, place) => String.fromCharCode(97 + (Math.floor(index / 26 ** place) % 26))).join(''),
  );

/** A list as `owl=hint@category`, joined by ` | `. */
export const summary = (list) =>
  [...list].map(({ text, hint, category }) => text + (hint ? `=${hint}` : '') + (category ? `@${category}` : '')).join(' | ');
