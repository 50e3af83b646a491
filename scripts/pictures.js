// Takes the pictures of docs/teachers.md by going through a teacher's week in the built site.
// Run `npm run build:demo` first. It needs ImageMagick, which reduces each picture to a small palette.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';
import { chromiumArgs, chromiumPath } from './browsers.js';

const FOLDER = 'docs/pictures';
const COLOURS = 128;
const MAGICK = which.sync('magick', { nothrow: true }) ?? 'convert';
/** Answered from site/. On 127.0.0.1 the maker would warn that its links open nowhere else. */
const SITE = 'https://school.example/';
const LAPTOP = { width: 1000, height: 700 };
const PHONE = { width: 340, height: 560 };
const PROJECTOR = { width: 960, height: 540 };
/** Longer than a double press lasts. */
const PAUSE_MS = 500;

const LIST =
  'owl - hunts at night\npenguin - swims, but cannot fly\ngiraffe - has a long neck\nzebra - has stripes\nwhale - the largest animal';
const PUPILS = [
  { name: 'Pupil A', missed: ['giraffe'], slips: 'x' },
  { name: 'Pupil B', missed: [], slips: '' },
  { name: 'Pupil C', missed: ['giraffe', 'penguin'], slips: 'st' },
];

const browser = await chromium.launch({ executablePath: chromiumPath, args: chromiumArgs });

async function open(url, viewport) {
  const page = await browser.newPage({ viewport, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.route(`${SITE}**`, (route) => route.fulfill({ path: `site${new URL(route.request().url()).pathname}` }));
  await page.goto(url);
  return page;
}

async function press(page, name, role = 'button') {
  await page.waitForTimeout(PAUSE_MS);
  await page.getByRole(role, { name, exact: true }).click();
}

/** Saves the part of the page that `selector` names. */
async function save(page, name, selector) {
  await page.evaluate(() => document.activeElement.blur());
  await page.mouse.move(0, 0);
  await page.waitForTimeout(PAUSE_MS);
  const input = await page.locator(selector).first().screenshot();
  execFileSync(MAGICK, ['png:-', '+dither', '-colors', String(COLOURS), '-strip', `png8:${FOLDER}/${name}.png`], { input });
}

async function makeHomework(teacher) {
  await teacher.getByLabel('Type, paste or drop a list').fill(LIST);
  await press(teacher, 'Suggest pictures');
  await teacher.getByText('Pictures added').waitFor();
  await teacher.getByLabel('Title').fill('Animals, week 1');
  await press(teacher, 'Set as homework', 'switch');
  await save(teacher, 'words', '[aria-labelledby=step-words]');
  await save(teacher, 'set-up', '[aria-labelledby=step-set-up]');
  await save(teacher, 'link', 'maker-link-card');
  return teacher.getByLabel('Link to the game').inputValue();
}

async function playWord(pupil, { missed, slips }) {
  await pupil.locator('[part~=key][aria-disabled=false]').first().waitFor();
  const word = await pupil.locator('hangman-game').evaluate(({ game }) => game.save().word.text);
  await pupil.keyboard.type(missed.includes(word) ? 'stolcdm' : slips + word);
  await pupil.locator('[part=end]').waitFor();
}

async function doHomework(link, habits) {
  const pupil = await open(link, PHONE);
  await pupil.getByLabel('Your first name').fill(habits.name);
  await press(pupil, 'Start');
  await playWord(pupil, habits);
  while (!(await pupil.locator('pupil-hand-in').count())) {
    await press(pupil, 'Next word');
    await playWord(pupil, habits);
  }
  if (habits === PUPILS[0]) await save(pupil, 'hand-in', '[slot=result]');
  const handIn = await pupil.locator('pupil-hand-in input').inputValue();
  await pupil.close();
  return handIn;
}

async function readResults(teacher, handIns) {
  await press(teacher, 'Results', 'link');
  await teacher.getByLabel('Paste your pupils’ messages').fill(handIns.join('\n'));
  await press(teacher, 'Add hand-ins');
  await save(teacher, 'results', 'maker-results');
}

async function playInTeams(teacher) {
  await teacher.setViewportSize(PROJECTOR);
  await press(teacher, 'Play with the class', 'link');
  await press(teacher, 'Start');
  await teacher.locator('[part~=key]').first().waitFor();
  await teacher.keyboard.type('eso', { delay: PAUSE_MS });
  await save(teacher, 'teams', '.class-board');
  await teacher.setViewportSize(LAPTOP);
}

async function copyForNextWeek(teacher) {
  await teacher.locator('.to-games').click();
  await press(teacher, 'Duplicate');
  await save(teacher, 'my-games', '.game-cards');
}

try {
  mkdirSync(FOLDER, { recursive: true });
  const teacher = await open(`${SITE}maker.html`, LAPTOP);
  const link = await makeHomework(teacher);
  const handIns = [];
  for (const habits of PUPILS) handIns.push(await doHomework(link, habits));
  await readResults(teacher, handIns);
  await playInTeams(teacher);
  await copyForNextWeek(teacher);
} finally {
  await browser.close();
}
