// Installs Chromium for the tests, on a machine that has none.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const DEBIAN_PACKAGES = ['chromium-headless-shell', 'fonts-noto-core', 'fonts-noto-cjk', 'fonts-noto-color-emoji'];
const PLAYWRIGHT = fileURLToPath(new URL('../node_modules/playwright-core/cli.js', import.meta.url));

const runs = ([program, ...args], stdio = 'inherit') => spawnSync(program, args, { stdio }).status === 0;

/** Installs Debian's package where that takes no password, and otherwise Playwright's. Says whether either worked. */
export function getBrowser({ isRoot = process.getuid?.() === 0, run = runs } = {}) {
  const apt = [...(isRoot ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  if (run([...apt, '--version'], 'ignore')) {
    // One source that is out of reach fails the update, though the others may have the package.
    run([...apt, 'update', '-qq']);
    if (run([...apt, 'install', '-y', '-qq', ...DEBIAN_PACKAGES])) return true;
  }
  return run([process.execPath, PLAYWRIGHT, 'install', '--no-shell', 'chromium']);
}
