// Runs publint and attw on the packed package, and checks that it holds nothing of the race's server.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pack } from './pack.js';

const manifest = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { exports, dependencies, peerDependencies } = manifest('package.json');
const server = manifest('server/package.json');
const modules = Object.keys(exports).flatMap((name) => (exports[name].types ? name.replace('*', 'es') : []));
const tarball = pack();
try {
  const needed = { ...dependencies, ...peerDependencies };
  const shared = [server.name, ...Object.keys(server.dependencies)].filter((name) => name in needed);
  assert.deepEqual(shared, [], 'The library depends on a package of the server.');
  assert.doesNotMatch(
    execSync(`tar -tzf "${tarball}"`, { encoding: 'utf8' }),
    /\/server\//,
    'The library holds a file of the server.',
  );
  execSync(`npx publint run "${tarball}" --strict`, { stdio: 'inherit' });
  execSync(`npx attw "${tarball}" --profile esm-only --format ascii --entrypoints ${modules.join(' ')}`, { stdio: 'inherit' });
} finally {
  rmSync(dirname(tarball), { recursive: true });
}
