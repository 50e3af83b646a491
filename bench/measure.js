import { setTimeout as sleep } from 'node:timers/promises';

/** The median time of each task in ms. They take turns, so that a busy moment hits them alike. */
export function race(tasks, rounds = 15) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = -2; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      globalThis.gc();
      const start = performance.now();
      task(round);
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, list.sort((a, b) => a - b)[list.length >> 1]]));
}

async function memoryInUse() {
  // The last subject of a regular expression stays alive until the next, and large strings are freed a moment after a collection.
  /./.test('x');
  for (let pass = 0; pass < 3; pass++) await sleep(20, globalThis.gc());
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The bytes that the result of `make` keeps alive. */
export async function retained(make) {
  const before = await memoryInUse();
  const kept = [make()];
  const after = await memoryInUse();
  kept.pop();
  return after - before;
}

/** Prints one figure beside its target. A miss sets the exit code. */
export function report(name, value, { atLeast = -Infinity, atMost = Infinity, note = '' } = {}) {
  const target = atLeast > -Infinity ? `>= ${atLeast}` : atMost < Infinity ? `<= ${atMost}` : '';
  const met = value >= atLeast && value <= atMost;
  if (!met) process.exitCode = 1;
  console.log(
    `${name.padEnd(66)} ${value.toFixed(2).padStart(8)}  ${target.padEnd(8)} ${target && (met ? 'ok' : 'MISSED')} ${note}`,
  );
}
