// A long workbook, against read-excel-file in the same run.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import readWorkbook from 'read-excel-file/node';
import { WordList } from '../dist/index.js';
import { bomb, inline, xlsxParts, zip } from '../test/core/words/documents-builders.js';
import { madeUpWords } from './inputs.js';
import { report, retained } from './measure.js';

const ROWS = 50_000;
const ROUNDS = 5;

/** Words, hints and categories as shared strings, which is how Excel saves them. */
function workbook(count) {
  const table = madeUpWords(count).map((word, index) => [word, `A hint for number ${index}`, `Group ${index % 20}`]);
  table.unshift(['word', 'hint', 'category']);
  const ids = new Map([...new Set(table.flat())].map((text, id) => [text, id]));
  const rows = table.map((texts, index) => {
    const cells = texts.map((text, column) => `<c r="${'ABC'[column]}${index + 1}" t="s"><v>${ids.get(text)}</v></c>`);
    return `<row r="${index + 1}" spans="1:3">${cells.join('')}</row>`;
  });
  const strings = [...ids.keys()].map((text) => `<si><t>${text}</t></si>`);
  return Buffer.from(zip(xlsxParts(rows.join(''), { strings: strings.join('') })));
}

function firstWord(bytes) {
  const list = WordList.parse(bytes);
  list.next();
  return list;
}

/** Like `race`, for tasks that may be asynchronous. */
async function medians(tasks) {
  const times = tasks.map(() => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      globalThis.gc();
      const start = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** How far reading raises the peak memory of a new process, in kB. */
function peakGrowth(bytes) {
  const script = `
    import { readFileSync } from 'node:fs';
    import { WordList } from '${new URL('../dist/index.js', import.meta.url)}';
    const bytes = readFileSync(0);
    const before = process.memoryUsage.rss() / 1024;
    WordList.parse(bytes).next();
    console.log(process.resourceUsage().maxRSS - before);`;
  // Through a shell that stays, since a process inherits the peak of the one that it was forked from.
  const command = ['-c', '"$0" --input-type=module --eval "$1"; true', process.execPath, script];
  return parseFloat(spawnSync('sh', command, { input: bytes, encoding: 'utf8' }).stdout);
}

export async function benchWorkbook() {
  const short = workbook(ROWS / 10);
  const long = workbook(ROWS);
  const [{ data }] = await readWorkbook(long);
  assert.equal(data.length, ROWS + 1);
  assert.equal(firstWord(long).size, new Set(data.slice(1).map(([word]) => word)).size);

  const [theirs, ours, tenth] = await medians([() => readWorkbook(long), () => firstWord(long), () => firstWord(short)]);
  const note = `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`;
  report('workbook of 50,000 rows: times as fast as read-excel-file', theirs / ours, { atLeast: 1, note });
  report('workbook: time for ten times the rows', ours / tenth, { atMost: 13 });
  const kept = (await retained(() => firstWord(long))) / (await retained(() => firstWord(short)));
  report('workbook: memory kept for ten times the rows', kept, { atMost: 13 });
  report('workbook: peak memory for ten times the rows', peakGrowth(long) / peakGrowth(short), { atMost: 13 });

  const damaged = {
    'a bad cell address': zip(xlsxParts(`<row>${inline('owl', 'AAAAA')}</row>`)),
    'a zip that hides 3 GiB': bomb(2 ** 22),
  };
  for (const [name, bytes] of Object.entries(damaged)) {
    const [time] = await medians([() => assert.throws(() => firstWord(bytes), /damaged/)]);
    report(`workbook: refusing ${name}, against reading 50,000 rows`, time / ours, {
      atMost: 0.5,
      note: `${time.toFixed(0)} ms`,
    });
  }
}
