// Runs shell commands side by side, and prints the output of each in one piece.
import { exec } from 'node:child_process';
import { delimiter, resolve } from 'node:path';

const PATH = [resolve('node_modules/.bin'), process.env.PATH].join(delimiter);

/** The lines of passed tests and of progress, which would push the failures out of a log's end. */
const GOOD_NEWS = /^(?: *✔|.*\d+\/\d+ test files.* 0 failed|Running tests\.\.\.).*\n+/gm;

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

function run({ name, command, env, limitSeconds = 35 * 60 }, log) {
  const start = performance.now();
  log(`Started: ${name}`);
  return new Promise((done) => {
    const options = { env: { ...process.env, PATH, ...env }, timeout: limitSeconds * 1000, maxBuffer: Infinity };
    const child = exec(`${command} 2>&1`, options, (error, output, shellErrors) => {
      const seconds = (performance.now() - start) / 1000;
      const outcome = child.killed ? 'timed out' : error ? 'failed' : 'passed';
      const report = `\n=== ${name}: ${outcome} in ${clock(seconds)} ===\n$ ${command}\n${output}${shellErrors}`;
      log(outcome === 'passed' ? report : `Did not pass: ${name}. Its output comes last.`);
      done({ name, outcome, seconds, failure: outcome === 'passed' ? undefined : report.replace(GOOD_NEWS, '') });
    });
  });
}

/**
 * Starts every stage as soon as it may. Stages with the same `queue` take turns, in the order given.
 * A stage that `needs` an earlier one waits for it, and is skipped if that one fails.
 */
export function runStages(stages, log = console.log) {
  const results = new Map();
  const lastInQueue = new Map();
  for (const stage of stages) {
    const result = Promise.all([results.get(stage.needs), lastInQueue.get(stage.queue)]).then(([needed]) =>
      needed && needed.outcome !== 'passed' ? { name: stage.name, outcome: 'skipped', seconds: 0 } : run(stage, log),
    );
    results.set(stage.name, result);
    if (stage.queue) lastInQueue.set(stage.queue, result);
  }
  return Promise.all(results.values());
}

/** What failed stands here, at the end, since a long log is often kept only from its end. */
export function summaryOf(results, totalSeconds) {
  const line = (seconds, outcome, name) => `${clock(seconds).padStart(5)}  ${outcome.padEnd(9)}  ${name}`;
  const overall = results.every(({ outcome }) => outcome === 'passed') ? 'passed' : 'failed';
  return [
    ...results.flatMap(({ failure }) => failure ?? []),
    ...results.map(({ seconds, outcome, name }) => line(seconds, outcome, name)),
    line(totalSeconds, overall, 'in all'),
  ].join('\n');
}
