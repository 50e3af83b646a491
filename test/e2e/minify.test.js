// The build moves functions and constants about before it minifies. Each program here breaks if that is done carelessly.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { minifyChunk } from '../../scripts/minify/index.js';

const PROGRAMS = {
  'a function that is reached, through another, before it is declared':
    'seen.push(outer(), outer()); function inner() { return seen.length; } function outer() { return inner() + inner(); }',
  'a constructor, a method and a count of arguments': `function Empty() {} function own() { return this.size; }
    function count() { return arguments.length; } seen.push(new Empty(), { size: 2, own }.own(), count(1, 2, 3));`,
  'a name that means something else where its function is used': `const list = [1]; const inner = () => list;
    const middle = () => inner(); function outer(list) { return [list, middle()]; } seen.push(outer(2), outer(3));`,
  'a pattern that remembers its place':
    "const pattern = /a/g; function next() { return pattern.exec('aa').index; } seen.push(next(), next());",
  'a variable that changes': 'let count = 0; count += 2; seen.push(count, count);',
  'a constant as a property’s shorthand': 'const size = 3; seen.push({ size }, size.toFixed(1));',
  'a name that is used before it is declared': `const get = () => late; seen.push(0); const late = [1]; seen.push(get(), get());`,
};

function outcomeOf(script) {
  const seen = [];
  runInNewContext(script, { seen });
  return JSON.stringify(seen);
}

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`${name} works the same when minified`, () => {
    const script = `(function () { 'use strict'; ${program} })();`;
    assert.equal(outcomeOf(minifyChunk(script, 'iife')), outcomeOf(script));
  });
}
