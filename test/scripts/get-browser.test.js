// The choice of installer, on stand-in machines. Nothing is installed here.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { getBrowser } from '../../scripts/get-browser.js';

const APT = 'env DEBIAN_FRONTEND=noninteractive apt-get install';

/** Runs `getBrowser` where the commands that match `failing` fail. Gives each install that it tried, without its options. */
function installsOn({ isRoot, failing }) {
  const installs = [];
  const run = (words) => {
    const command = words.join(' ');
    if (words[0] === process.execPath) installs.push(existsSync(words[1]) ? 'Playwright' : 'a missing program');
    else if (words.includes('install')) installs.push(command.split(' -y')[0]);
    return !failing?.test(command);
  };
  return [getBrowser({ isRoot, run }), ...installs];
}

for (const [name, machine, expected] of [
  ['root uses apt', { isRoot: true }, [true, APT]],
  ['another user uses sudo, which may not ask for a password', { isRoot: false }, [true, `sudo -n ${APT}`]],
  ['a user who may not use sudo gets Playwright’s', { isRoot: false, failing: /^sudo/ }, [true, 'Playwright']],
  ['a machine with no apt gets Playwright’s', { isRoot: true, failing: /apt-get/ }, [true, 'Playwright']],
  ['a failed update does not stop the install', { isRoot: true, failing: /apt-get update/ }, [true, APT]],
  ['an apt without the package gives way', { isRoot: true, failing: /apt-get install/ }, [true, APT, 'Playwright']],
  ['it says so when nothing works', { isRoot: true, failing: / install / }, [false, APT, 'Playwright']],
]) {
  test(name, () => assert.deepEqual(installsOn(machine), expected));
}
