import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { PAGES, read, tokensOf } from './pages.js';

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(markdown) {
  const plain = (token) => token.tokens?.map(plain).join('') ?? token.text;
  const slugs = tokensOf(markdown, 'heading').map((heading) =>
    plain(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function deadLinks(page, markdown = read(page)) {
  const leadsSomewhere = (href) => {
    const [path, anchor] = href.split('#').map(decodeURIComponent);
    const target = path ? join(dirname(page), path) : page;
    return existsSync(target) && (!anchor || !target.endsWith('.md') || anchorsOf(read(target)).includes(anchor));
  };
  return tokensOf(markdown, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href) && !leadsSomewhere(href));
}

for (const page of PAGES) {
  test(`${page}: every relative link and anchor leads somewhere`, () => assert.deepEqual(deadLinks(page), []));
}

test("the README links to each of the manual's pages", () => {
  const linked = tokensOf(read('README.md'), 'link').map(({ href }) => href);
  assert.deepEqual(
    PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page)),
    [],
  );
});

test('the check fails on a missing file, anchor or picture', () => {
  const links = '[a](engine.md#make-moves) [b](engine.md#no-round) [c](#nowhere) ![d](absent.png) [e](../examples)';
  assert.deepEqual(deadLinks('docs/frameworks.md', links), ['engine.md#no-round', '#nowhere', 'absent.png']);
});
