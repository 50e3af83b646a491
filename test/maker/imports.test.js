import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from|^import) '(\.[^']+)\.js'/gm)].map(([, path]) =>
    join(dirname(file), `${path}.ts`),
  );

test('no module of the maker imports itself through others, even for a type', () => {
  const checked = new Set();
  const check = (file, importers) => {
    assert.ok(!importers.includes(file), [...importers, file].join(' > '));
    if (!checked.has(file)) for (const imported of importsOf(file)) check(imported, [...importers, file]);
    checked.add(file);
  };
  for (const file of readdirSync('maker', { recursive: true })) if (file.endsWith('.ts')) check(join('maker', file), []);
  assert.ok(checked.has(join('maker', 'library', 'bin.ts')));
});
