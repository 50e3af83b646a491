// Checks the manual's samples against the built package.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { PAGES, read, tokensOf } from '../core/docs/pages.js';
import { visit } from '../support/browser.js';

const samplesOf = (page, ...languages) =>
  tokensOf(read(page), 'code')
    .filter(({ lang }) => languages.includes(lang))
    .map(({ text }) => text);

const options = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
  strict: true,
  verbatimModuleSyntax: true,
  noUncheckedSideEffectImports: true,
};
const files = ts.createCompilerHost(options);
const parsed = new Map();

/** A program for each sample, so that none leans on another's imports. In the checkout, the package's name leads to dist. */
function typeErrors(code) {
  const path = resolve('sample.ts');
  const getSourceFile = (name, settings) => {
    if (resolve(name) === path) return ts.createSourceFile(name, code, settings);
    if (!parsed.has(name)) parsed.set(name, files.getSourceFile(name, settings));
    return parsed.get(name);
  };
  const program = ts.createProgram([path], options, { ...files, getSourceFile });
  const sample = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(sample), ...program.getSemanticDiagnostics(sample)].map(
    ({ start, messageText }) =>
      `${code.split('\n')[sample.getLineAndCharacterOfPosition(start).line]}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}

/** A sample that needs a page or a server is only compiled. */
const runsInNode = (code) => !/document\.|fetch\(|\.load\(|SheetStore/.test(code);

function runErrors(code) {
  const input = ts.transpile(code, { target: options.target, module: ts.ModuleKind.ES2022 });
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
  return status === 0 ? [] : [stderr];
}

/** Vite 6 refuses an `await` outside a function. */
function awaitsAtTop(code) {
  const awaits = (node) =>
    node.kind === ts.SyntaxKind.AwaitKeyword ||
    ts.isAwaitExpression(node) ||
    (!ts.isFunctionLike(node) && ts.forEachChild(node, awaits));
  return !!awaits(ts.createSourceFile('sample.ts', code, options.target));
}

const GLOBAL_ATTRIBUTE = /^(class|dir|exportparts|hidden|id|inert|lang|part|role|slot|style|tabindex|title|(aria|data)-.+)$/;
const ourTags = new Map(
  JSON.parse(read('custom-elements.json'))
    .modules.flatMap(({ declarations }) => declarations.filter(({ tagName }) => tagName))
    .map(({ tagName, attributes = [] }) => [tagName, attributes.map(({ name }) => name)]),
);
const blank = await visit('about:blank');

/** The browser parses the sample, and says which of its tags are HTML's own. Their attributes are not checked. */
async function unknownNames(html) {
  const elements = await blank.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, 'text/html').querySelectorAll('*')]
        .filter((element) => element.localName.includes('-') || element instanceof HTMLUnknownElement)
        .map((element) => [element.localName, element.getAttributeNames()]),
    html,
  );
  return elements.flatMap(([tag, names]) =>
    ourTags.has(tag)
      ? names.filter((name) => !ourTags.get(tag).includes(name) && !GLOBAL_ATTRIBUTE.test(name)).map((name) => `<${tag} ${name}>`)
      : [`<${tag}>`],
  );
}

for (const page of PAGES) {
  test(`${page}: its TypeScript compiles, and its HTML uses what exists`, async () => {
    const names = await Promise.all(samplesOf(page, 'html').map(unknownNames));
    assert.deepEqual([...samplesOf(page, 'ts').flatMap(typeErrors), ...names.flat()], []);
  });
}

test('the samples that need no page run to their end', () => {
  const samples = PAGES.flatMap((page) => samplesOf(page, 'ts', 'js')).filter(runsInNode);
  assert.notEqual(samples.length, 0);
  assert.deepEqual(samples.flatMap(runErrors), []);
});

test('no sample has a top-level await', () => {
  assert.deepEqual(PAGES.flatMap((page) => samplesOf(page, 'ts', 'js')).filter(awaitsAtTop), []);
  assert.deepEqual(['f(await g());', 'for await (const a of b);', 'async () => await g();'].map(awaitsAtTop), [
    true,
    true,
    false,
  ]);
});

test('each framework snippet is a part of an example, but for its indentation', () => {
  const unindented = (text) => text.replace(/^ +/gm, '');
  for (const [language, example] of Object.entries({ tsx: 'examples/react', vue: 'examples/vue', svelte: 'examples/svelte' })) {
    const names = readdirSync(example).filter((name) => name.endsWith(`.${language}`));
    const sources = names.map((name) => unindented(read(join(example, name))));
    const snippets = samplesOf('docs/frameworks.md', language);
    assert.notEqual(snippets.length, 0, language);
    assert.deepEqual(
      snippets.filter((snippet) => !sources.some((source) => source.includes(unindented(snippet)))),
      [],
    );
  }
});

test('the checks find the samples, and fail on wrong ones', async () => {
  for (const language of ['ts', 'html']) {
    assert.ok(
      PAGES.some((page) => samplesOf(page, language).length),
      language,
    );
  }

  const start = "import { HangmanGame } from 'hangman-elements';\n";
  assert.match(typeErrors(`${start}new HangmanGame('owl', { live: 3 });`).join(), /'live' does not exist/);
  assert.match(typeErrors(`${start}new HangmanGame('owl').state.answer.length;`).join(), /possibly 'undefined'/);
  assert.match(typeErrors("import 'hangman-elements/element';").join(), /Cannot find module/);
  assert.match(typeErrors("document.createElement('hangman-game').lives = 3;").join(), /'lives' does not exist/);
  assert.match(runErrors(`${start}new HangmanGame('owl', { lives: 0 });`).join(), /HangmanError/);

  const html = '<hangman-game lang="es" lives="3" wordLength="4"><p><hangman-keys></hangman-keys><asid></asid></hangman-game>';
  assert.deepEqual(await unknownNames(html), ['<hangman-game wordlength>', '<hangman-keys>', '<asid>']);
});
