import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { strToU8, zipSync } from 'fflate';
import { LINK_LIMITS, REOPEN_LIMITS } from '../../maker/format/limits.ts';
import { unpack } from '../../maker/format/unpack.ts';
import { fileName } from '../../maker/outputs/download.ts';
import { embedSnippet } from '../../maker/outputs/embed.ts';
import { escapeMarkup, inlineScript } from '../../maker/outputs/escape.ts';
import { reopen } from '../../maker/outputs/reopen.ts';

const fixture = (name) => readFileSync(`test/fixtures/maker-${name}`);
const { fragment, game } = JSON.parse(fixture('link-v3.json'));
const link = `https://example.com/games/play.html#${fragment}`;
const zipOf = (files) => new Blob([zipSync(files, { level: 1 })]);

test('an inlined script cannot end its element, and means what it did', () => {
  const code = '["</script>", `<!--<script></SCRIPT>`, /<!--/u.test("<!--"), /(?<!--)a/u.test("--a")].join()';
  const inside = inlineScript(code).slice('<script>'.length, -'</script>'.length);
  assert.doesNotMatch(inside, /<\/script|<!--/i);
  assert.equal(runInNewContext(inside), runInNewContext(code));
});

test('markup is escaped by name, and what XML cannot hold is left out', () => {
  assert.equal(escapeMarkup(`<"l'é"&\u0001\ud800🦉>`), `&lt;&quot;l'é&quot;&amp;🦉&gt;`);
});

test('a file is named after its title', () => {
  assert.equal(fileName('../Été: week 3?', '.html'), 'été-week-3.html');
  assert.equal(fileName('???', '.html'), 'hangman.html');
});

test('a link reopens however it is pasted', async () => {
  const pasted = [
    link,
    `#${fragment}`,
    link.replace('play.html', 'maker.html'),
    link.replace('play.html', 'play?from=mail'),
    `Homework for Friday (${link}). Good luck!\r\n`,
    `https://filter.example.com/?url=${encodeURIComponent(link)}&data=1`,
    embedSnippet('Animals', link),
    new Blob([`[InternetShortcut]\r\nURL=${link}\r\n`]),
  ];
  for (const input of pasted) assert.deepEqual(await reopen(input), game, String(input));
});

test('a version 1 file and zip reopen as the game of their link, also when zipped again in a folder', async () => {
  const expected = await unpack(JSON.parse(fixture('link-v1.json')).fragment, LINK_LIMITS);
  const page = fixture('file-v1.html');
  for (const file of [new Blob([page]), new Blob([fixture('scorm-v1.zip')]), zipOf({ 'animals/index.html': page })]) {
    assert.deepEqual(await reopen(file), expected);
  }
});

test('a list, a hand-in, another page and another zip are left to others', async () => {
  const others = [
    '',
    '1.elephant',
    'https://example.com/maker.html#h1.abc',
    'https://example.com/manual.html#1.2',
    new Blob(['<main class="list">owl</main>']),
    zipOf({ 'xl/workbook.xml': strToU8('<workbook/>') }),
    zipOf({ 'index.html': strToU8('<h1>Another lesson</h1>') }),
  ];
  for (const input of others) assert.equal(await reopen(input), undefined);
});

test('an output that is cut off, newer or swollen says which', async () => {
  const page = fixture('file-v1.html');
  const problems = [
    [link.slice(0, -10), 'damaged'],
    [new Blob([page.subarray(0, page.indexOf('data-game') + 60)]), 'damaged'],
    [link.replace('#3.', '#4.'), 'newer'],
    [zipOf({ 'index.html': new Uint8Array(REOPEN_LIMITS.bytes + 1) }), 'too-large'],
    [new Blob([new Uint8Array(REOPEN_LIMITS.bytes + 1)]), 'too-large'],
  ];
  for (const [input, problem] of problems) await assert.rejects(reopen(input), { problem });
});
