import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSameName } from '../../../src/index.ts';

test('a name is the same as another keyboard types it', () => {
  for (const pair of [
    ['Ада', 'АДА'],
    ['O’Neil', "o'neil"],
    [' Ana  M ', 'Ana\u00a0M'],
    ['İrem', 'irem'],
    ['Ｋｅｎ', 'Ken'],
    ['Zoe\u0301', 'Zoé'],
    ['\u200fנועה', 'נועה'],
  ])
    assert.ok(isSameName(...pair), pair.join());
});

test('an accent or another letter makes another person', () => {
  for (const pair of [
    ['Zoe', 'Zoé'],
    ['Ana', 'Ana M'],
    ['はな', 'ばな'],
  ])
    assert.ok(!isSameName(...pair), pair.join());
});
