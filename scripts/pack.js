import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packs what is built now into a new folder outside the checkout, and returns the tarball's path. */
export function pack() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-pack-'));
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...manifest.files.filter((name) => !name.startsWith('!')), 'README.md', 'LICENSE'])
    cpSync(path, join(folder, path), { recursive: true });
  // Without its scripts, since `prepare` would build again.
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const name = execSync('npm pack --silent', { cwd: folder, encoding: 'utf8' }).trim();
  return join(folder, name);
}
