// Runs the element tests in WebKitGTK, through its WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** WebDriver's codes for named keys. */
const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Escape: '\ue00c',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function webkitLauncher(driverPath) {
  let driver, base, starting;
  const active = new Set();

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  async function start() {
    const port = await freePort();
    base = `http://127.0.0.1:${port}`;
    driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1024x24', driverPath, `--port=${port}`], {
      stdio: 'ignore',
      detached: true,
    });
    for (let tries = 0; tries < 100 && !(await send('/status').catch(() => false)); tries++) await sleep(100);
    const { sessionId } = await send('/session', { capabilities: {} });
    base += `/session/${sessionId}`;
  }

  const keyActions = (actions) => send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  const down = (key) => ({ type: 'keyDown', value: KEYS[key] ?? key });
  const up = (key) => ({ type: 'keyUp', value: KEYS[key] ?? key });

  return {
    name: 'WebKit',
    type: 'webkit',
    async startSession(id, url) {
      active.add(id);
      await (starting ??= start());
      await send('/url', { url });
    },
    async stopSession(id) {
      active.delete(id);
      return {};
    },
    isActive: (id) => active.has(id),
    getBrowserUrl: () => send('/url'),
    async stop() {
      if (!driver) return;
      await send('', undefined, 'DELETE').finally(() => process.kill(-driver.pid));
    },
    input: {
      type: (text) => keyActions([...text].flatMap((key) => [down(key), up(key)])),
      press: (keys) => keyActions([...keys.map(down), ...keys.toReversed().map(up)]),
      click([x, y]) {
        const actions = [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
    },
  };
}
