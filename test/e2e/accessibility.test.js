import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { folderWith, host, visit } from '../support/browser.js';
import { LESSON, walkScreens } from '../support/screens.js';

const site = await host(
  folderWith({
    'hangman-arcade.js': readFileSync('dist/hangman-arcade.js'),
    'lesson.csv': LESSON,
    'index.html': `<!doctype html><html lang="en"><title>Test</title><meta name="color-scheme" content="light dark">
      <style>html { background: Canvas }</style><script src="hangman-arcade.js"></script><main></main>`,
  }),
);
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function findFaults(options, check) {
  const page = await visit(site, { reducedMotion: 'reduce', viewport: { width: 320, height: 900 }, ...options });
  await page.addScriptTag({ content: axe.source });
  const faults = [];
  await walkScreens(page, async (screen) =>
    faults.push(...(await page.evaluate(check, WCAG)).map((fault) => `${screen}: ${fault}`)),
  );
  return faults;
}

async function axeFaults(tags) {
  const { violations } = await window.axe.run('main', { runOnly: tags });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`),
  );
  return document.documentElement.scrollWidth > innerWidth ? [...faults, 'scrolls sideways'] : faults;
}

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1000],
]) {
  test(`axe finds nothing on any screen: ${colorScheme}, ${width} px`, async () => {
    assert.deepEqual(await findFaults({ colorScheme, viewport: { width, height: 900 } }, axeFaults), []);
  });
}

test('at 200% text on a phone, nothing scrolls sideways and no button cuts off its label', async () => {
  const faults = await findFaults({ viewport: { width: 375, height: 900 } }, () => {
    document.documentElement.style.fontSize = '200%';
    const buttons = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) =>
        node.shadowRoot ? buttons(node.shadowRoot) : node.matches('button') ? [node] : [],
      );
    const cut = buttons(document).filter((button) => button.scrollWidth > button.clientWidth + 1);
    return [
      ...cut.map((button) => `cuts off ${button.textContent.trim()}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : []),
    ];
  });
  assert.deepEqual(faults, []);
});

test('in forced colours every button keeps an edge, and hit, miss and unused keys differ', async () => {
  const faults = await findFaults({ forcedColors: 'active' }, () => {
    const buttons = (root) =>
      [...root.querySelectorAll('*')].flatMap((node) =>
        node.shadowRoot ? buttons(node.shadowRoot) : node.matches('button') ? [node] : [],
      );
    const isEdgeless = ({ borderTopWidth, borderTopColor, forcedColorAdjust }) =>
      forcedColorAdjust !== 'none' && (borderTopWidth === '0px' || /^rgba.*, 0\)$/.test(borderTopColor));
    const keys = buttons(document).filter((button) => button.part.contains('key'));
    const looks = new Set(keys.map((key) => getComputedStyle(key).color + getComputedStyle(key, '::after').borderWidth));
    return [
      ...buttons(document).flatMap((button) =>
        isEdgeless(getComputedStyle(button)) ? `no edge on ${button.textContent.trim()}` : [],
      ),
      ...(looks.size === new Set(keys.map((key) => key.className)).size ? [] : ['keys look alike']),
    ];
  });
  assert.deepEqual(faults, []);
});
