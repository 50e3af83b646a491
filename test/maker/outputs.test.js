import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { fileName } from '../../maker/outputs/download.ts';
import { escapeMarkup, inlineScript } from '../../maker/outputs/escape.ts';
import { INTERFACE_LANGUAGES } from '../../maker/page/choices.ts';
import { contrast, legibleAccent, PAPER_COLOURS } from '../../maker/player/colours.ts';
import { timespan } from '../../maker/scorm/lms.ts';
import { GAME_TEXT as LOCALES } from '../../src/locales/bundled/game.ts';

test('an inlined script cannot end its element, and means what it did', () => {
  const code = '["</script>", `<!--<script></SCRIPT>`, /<!--/u.test("<!--"), /(?<!--)a/u.test("--a")].join()';
  const inside = inlineScript(code).slice('<script>'.length, -'</script>'.length);
  assert.doesNotMatch(inside, /<\/script|<!--/i);
  assert.equal(runInNewContext(inside), runInNewContext(code));
});

test('markup is escaped, and what XML cannot hold is left out', () => {
  assert.equal(escapeMarkup('<"é"&\u0001\ud800🦉>'), '&#60;&#34;é&#34;&#38;🦉&#62;');
});

test('a file is named after its title', () => {
  assert.equal(fileName('../Été: week 3?', '.html'), 'été-week-3.html');
  assert.equal(fileName('???', '.html'), 'hangman.html');
});

test('any accent stands out on any paper, and carries legible text', () => {
  assert.equal(contrast('#767676', '#ffffff').toFixed(2), '4.54');
  const levels = ['00', '33', '66', '77', '99', 'cc', 'ff'];
  for (const chosen of levels.flatMap((red) => levels.flatMap((green) => levels.map((blue) => `#${red}${green}${blue}`)))) {
    for (const paper of ['auto', ...Object.keys(PAPER_COLOURS)]) {
      const { accent, text } = legibleAccent({ accent: chosen, paper });
      assert.ok(contrast(accent, text) >= 4.5, `text on ${chosen}`);
      for (const name of paper === 'auto' ? ['white', 'night'] : [paper]) {
        assert.ok(contrast(accent, PAPER_COLOURS[name].background) >= 3, `${chosen} on ${name}`);
      }
    }
  }
  assert.equal(legibleAccent({ accent: '#5b5fe8', paper: 'auto' }).accent, '#5b5fe8');
});

test('a session time has two to four hour digits', () => {
  assert.deepEqual([0, 62_000, 3_599_700, 1e12].map(timespan), ['00:00:00', '00:01:02', '01:00:00', '9999:59:59']);
});

test('the maker offers every language that has interface text', () => {
  assert.deepEqual(INTERFACE_LANGUAGES, ['en', ...Object.keys(LOCALES)].sort());
});
