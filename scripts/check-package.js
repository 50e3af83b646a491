// Runs publint and attw on the packed package.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { pack } from './pack.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const modules = Object.keys(exports).flatMap((name) => (exports[name].types ? name.replace('*', 'es') : []));
const tarball = pack();
try {
  execSync(`npx publint run "${tarball}" --strict`, { stdio: 'inherit' });
  execSync(`npx attw "${tarball}" --profile esm-only --format ascii --entrypoints ${modules.join(' ')}`, { stdio: 'inherit' });
} finally {
  rmSync(dirname(tarball), { recursive: true });
}
