// Installs the packed server in a folder outside the checkout. Its dependencies come from the registry.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { copySite } from '../../server/build.js';
import { startProcess } from '../support/processes.js';

const RACE = `
  import { hostRace, joinRace } from 'hangman-elements-server/client';
  const host = await hostRace(process.argv[2], { words: ['otter'] });
  const player = await joinRace(process.argv[2], host.code, { name: 'Player' });
  await Promise.all([new Promise((dealt) => player.subscribe(({ round }) => round && dealt())), host.start()]);
  console.log((await player.guess('t')).outcome);
  player.close();
  host.close();`;

test('the packed server holds the site and the engine, and runs a race outside the checkout', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-server-'));
  const [source, app] = ['source', 'app'].map((name) => join(folder, name));
  const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', timeout: 300_000 }).trim();
  let server;
  t.after(async () => {
    await server?.kill();
    rmSync(folder, { recursive: true });
  });

  // Without its scripts, since `prepack` would build again.
  cpSync('server', source, { recursive: true });
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ ...JSON.parse(readFileSync('server/package.json')), scripts: {} }),
  );
  copySite(source);
  const tarball = join(source, run('npm pack --silent', source));
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  run(`npm install --no-audit --no-fund --prefer-offline "${tarball}"`, app);
  assert.equal(existsSync(join(app, 'node_modules/hangman-elements')), false);
  assert.ok(existsSync(join(app, 'node_modules/hangman-elements-server/dist/client.d.ts')));

  server = await startProcess(join(app, 'node_modules/.bin/hangman-elements-server'), ['--port', '0'], / is at (http\S+) /, {
    cwd: app,
  });
  const url = server.match[1];
  for (const page of ['maker.html', 'race.html'])
    assert.equal(await (await fetch(url + page)).text(), readFileSync(`site/${page}`, 'utf8'));
  writeFileSync(join(app, 'race.js'), RACE);
  assert.equal(run(`node race.js ${url}`, app), 'hit');
});
