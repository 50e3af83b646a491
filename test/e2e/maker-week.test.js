// A teacher's whole week, by touch, on a phone, in Spanish.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { inline, xlsxParts, zip } from '../core/words/documents-builders.js';
import { answerOf, visit } from '../support/browser.js';
import { rowsOf, site } from '../support/maker/site.js';

const load = (path) => tsImport(`../../${path}.ts`, import.meta.url);
const { fill } = await load('src/locales/message');
const SPANISH = {};
const FILES = {
  src: ['game', 'play', 'settings', 'lists', 'teams'],
  maker: ['library', 'editor', 'share', 'pupil', 'later', 'results'],
};
for (const [folder, files] of Object.entries(FILES)) {
  for (const file of files) Object.assign(SPANISH, (await load(`${folder}/locales/es/${file}`))[file]);
}
const t = (key, values = {}) => fill(SPANISH[key], 'es', values);

const PHONE = {
  locale: 'es',
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'reduce',
  permissions: ['clipboard-read', 'clipboard-write'],
};

const LIVES = 7;
const WORDS = [
  ['búho', 'Caza de noche', 'Aves'],
  ['araña', 'Tiene ocho patas', 'Bichos'],
  ['girafa', 'Tiene el cuello largo', 'Mamíferos'],
];

function workbookOf(rows) {
  const xml = rows.map((cells) => `<row>${cells.map((cell) => inline(cell)).join('')}</row>`).join('');
  return { name: 'animales.xlsx', mimeType: 'application/octet-stream', buffer: Buffer.from(zip(xlsxParts(xml))) };
}

const tap = (page, key, role = 'button') => page.getByRole(role, { name: t(key), exact: true }).tap();
const field = (page, key, values) => page.getByLabel(t(key, values), { exact: true });
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

async function sees(page, key, values) {
  await page.getByText(t(key, values), { exact: true }).first().waitFor();
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, PHONE.viewport.width), `${key} fits`);
}

async function copyLink(teacher) {
  await tap(teacher, 'linkCopy');
  await sees(teacher, 'shareCopied');
  return clipboardOf(teacher);
}

async function pasteMessages(teacher, text) {
  await teacher.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field(teacher, 'resultsPaste').press('ControlOrMeta+V');
}

/** Each pupil's name, score and marks. A missed word's mark ends in its number of wrong guesses. */
const gridOf = (teacher) =>
  teacher
    .locator('.results-grid tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('bdi, .results-score, .results-mark')].map((cell) => cell.textContent)),
    );

async function startHomework(link, name) {
  const pupil = await visit(link, PHONE);
  await field(pupil, 'pupilName').fill(name);
  await tap(pupil, 'pupilStart');
  return pupil;
}

/** Taps only right keys, or only wrong ones for a word in `missed`, until the word is over. */
async function playWord(pupil, missed) {
  const word = await answerOf(pupil.locator('hangman-game'));
  // Spanish has a key for ñ, but none for ú.
  const letters = word.replace('ú', 'u');
  const keys = await pupil.locator('[part~=key]').evaluateAll((keys) => keys.map(({ value }) => value));
  const chosen = missed.includes(word) ? keys.filter((key) => !letters.includes(key)).slice(0, LIVES) : new Set(letters);
  for (const key of chosen) await pupil.locator(`[part~=key][value="${key}"]`).tap();
  await pupil.locator('[part=end]').waitFor();
  return word;
}

/** Gives the words that came up. */
async function playAll(pupil, { missed = [], reloads = false } = {}) {
  const words = [await playWord(pupil, missed)];
  while (words.length < WORDS.length) {
    await pupil.locator('[part=again]').tap();
    await pupil.locator('[part=end]').waitFor({ state: 'detached' });
    if (reloads) await pupil.reload();
    words.push(await playWord(pupil, missed));
  }
  return words.sort();
}

async function doHomework(link, { name, missed, reloads }) {
  const pupil = await startHomework(link, name);
  assert.deepEqual(await playAll(pupil, { missed, reloads }), ['araña', 'búho', 'girafa']);
  await pupil.locator('[slot=result]').getByText(name, { exact: true }).waitFor();
  await pupil.locator('[part=summary] h2', { hasText: `${WORDS.length - missed.length} de ${WORDS.length}` }).waitFor();
  await tap(pupil, 'pupilCopy');
  await sees(pupil, 'pupilCopied');
  const handIn = await clipboardOf(pupil);
  await pupil.context().close();
  return handIn;
}

test('a workbook becomes homework, three hand-ins fill the grid, and a copy is edited for next week', async () => {
  // She makes the homework.
  const teacher = await visit(`${site}maker.html`, PHONE);
  await sees(teacher, 'makeAGame');
  const choosing = teacher.waitForEvent('filechooser');
  await tap(teacher, 'editChooseFile');
  await (await choosing).setFiles(workbookOf([['Palabra', 'Pista', 'Categoría'], ...WORDS]));
  await tap(teacher, 'useList');
  await sees(teacher, 'editCount', { count: 3 });
  assert.deepEqual(await rowsOf(teacher), WORDS);
  await field(teacher, 'editTitle').fill('Semana 1');
  await tap(teacher, 'editHomework', 'switch');
  const link = await copyLink(teacher);

  // Three pupils play it, each on a phone of their own.
  const first = await doHomework(link, { name: 'Alumna A', missed: [] });
  const second = await doHomework(link, { name: 'Alumno B', missed: ['girafa'], reloads: true });
  const third = await doHomework(link, { name: 'Alumna C', missed: ['girafa', 'búho'] });

  // She comes back, and fixes the typo that they were given.
  await teacher.goto(`${site}maker.html`);
  await teacher.getByRole('link', { name: 'Semana 1' }).tap();
  await field(teacher, 'editWordOf', { number: 3 }).fill('jirafa');
  // Its first letter has changed, so the maker takes it for another word until she says otherwise.
  await teacher.getByRole('button', { name: t('editKeepResults', { word: 'girafa' }) }).tap();
  await tap(teacher, 'tabResults', 'link');
  await sees(teacher, 'resultsEmpty');

  // She opens one hand-in, and pastes a chat that holds all three.
  await teacher.goto(first);
  await sees(teacher, 'resultsCount', { count: 1 });
  await pasteMessages(teacher, `[18:02] A: ${first}\n[18:40] B: ¡Ya está! ${second}.\n[19:15] C: ${third} gracias`);
  await sees(teacher, 'resultsNew', { count: 2 });
  await pasteMessages(teacher, second);
  await teacher.getByText(t('resultsNew', { count: 2 })).waitFor({ state: 'detached' });
  await sees(teacher, 'resultsRepeated', { count: 1 });
  const grid = [
    ['Alumna A', '3/3', '✓', '✓', '✓'],
    ['Alumna C', '1/3', '✗7', '✓', '✗7'],
    ['Alumno B', '2/3', '✓', '✓', '✗7'],
  ];
  assert.deepEqual(await gridOf(teacher), grid);
  assert.deepEqual(await teacher.locator('.results-grid thead bdi').allTextContents(), ['búho', 'araña', 'jirafa']);
  assert.deepEqual(await teacher.locator('.results-missed bdi').allTextContents(), ['jirafa', 'búho']);

  // Next week's copy drops the word that all knew, and gains a new one.
  await tap(teacher, 'myGames', 'link');
  await tap(teacher, 'duplicateGame');
  await teacher.getByRole('link', { name: t('copyOfGame', { title: 'Semana 1' }) }).tap();
  await field(teacher, 'editRemoveOf', { number: 2 }).tap();
  await tap(teacher, 'editAddRow');
  await field(teacher, 'editWordOf', { number: 3 }).fill('ballena');
  await field(teacher, 'editTitle').fill('Semana 2');
  const pupil = await startHomework(await copyLink(teacher), 'Alumna A');
  await pupil.getByRole('heading', { name: 'Semana 2' }).waitFor();
  assert.deepEqual(await playAll(pupil), ['ballena', 'búho', 'jirafa']);

  await tap(teacher, 'tabClass', 'link');
  await sees(teacher, 'teamGame');

  // The copy has no results, and last week keeps its own.
  await tap(teacher, 'tabResults', 'link');
  await sees(teacher, 'resultsEmpty');
  await tap(teacher, 'myGames', 'link');
  await teacher.reload();
  await teacher.getByRole('link', { name: t('handInsOfGame', { count: 3 }) }).tap();
  await teacher.getByRole('heading', { name: t('resultsCount', { count: 3 }) }).waitFor();
  assert.deepEqual(await gridOf(teacher), grid);
  assert.deepEqual(await teacher.locator('.results-grid thead bdi').allTextContents(), ['búho', 'araña', 'jirafa']);
});
