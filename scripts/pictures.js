// Takes the pictures of docs/teachers.md by going through a first game and a term in the built site.
// Run `npm run build:demo` first. It needs ImageMagick, which reduces each picture to a small palette.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';
import { chromiumArgs, chromiumPath } from './browsers.js';
import { serve } from './serve.js';

const FOLDER = 'docs/pictures';
const COLOURS = 128;
const LIVES = 7;
const MAGICK = which.sync('magick', { nothrow: true }) ?? 'convert';
/** A published site does not warn that its links open only on this computer. A backdrop would darken a dialog's corners. */
const HIDDEN = 'maker-link-card .warning, dialog::backdrop { display: none }';
const LAPTOP = { width: 1000, height: 700 };
const PHONE = { width: 340, height: 560 };
const PROJECTOR = { width: 960, height: 540 };
/** Longer than a double press lasts. */
const PAUSE_MS = 500;

const LIST =
  'owl - hunts at night\npenguin - swims, but cannot fly\ngiraffe - has a long neck\nzebra - has stripes\nwhale - the largest animal';
const TERM = {
  'Week 1': ['owl', 'penguin', 'giraffe', 'zebra'],
  'Week 2': ['whale', 'shark', 'crab', 'turtle'],
  'Week 3': ['bee', 'ant', 'spider', 'wasp'],
};
const PUPILS = [
  { name: 'Pupil A', missed: ['giraffe', 'whale'], slips: 'x' },
  { name: 'Pupil B', missed: [], slips: '', away: 'Week 2' },
  { name: 'Pupil C', missed: ['giraffe', 'penguin', 'whale'], slips: 'st' },
];

const site = await serve('site');
const browser = await chromium.launch({ executablePath: chromiumPath, args: chromiumArgs });

async function open(url, viewport) {
  const page = await browser.newPage({ viewport, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' });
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
  const input = await page.locator(selector).first().screenshot({ style: HIDDEN });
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
  const wrong = [...'stolcdmuvykj'].filter((letter) => !word.includes(letter)).slice(0, LIVES);
  await pupil.keyboard.type(missed.includes(word) ? wrong.join('') : slips + word);
  await pupil.locator('[part=end]').waitFor();
}

async function doHomework(link, habits, picture) {
  const pupil = await open(link, PHONE);
  await pupil.getByLabel('Your first name').fill(habits.name);
  await press(pupil, 'Start');
  await playWord(pupil, habits);
  while (!(await pupil.locator('[part=summary]').count())) {
    await press(pupil, 'Next word');
    await playWord(pupil, habits);
  }
  if (picture) await save(pupil, picture, '[slot=result]');
  const handIn = await pupil.locator('pupil-hand-in input').inputValue();
  await pupil.close();
  return handIn;
}

async function addHandIns(teacher, handIns) {
  await press(teacher, 'Results', 'link');
  await teacher.getByLabel('Paste your pupils’ messages').fill(handIns.join('\n'));
  await press(teacher, 'Add hand-ins');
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

async function showFirstGame() {
  const teacher = await open(`${site.url}maker.html`, LAPTOP);
  const link = await makeHomework(teacher);
  const handIns = [];
  for (const habits of PUPILS) handIns.push(await doHomework(link, habits, habits === PUPILS[0] && 'hand-in'));
  await addHandIns(teacher, handIns);
  await save(teacher, 'results', 'maker-results');
  await playInTeams(teacher);
}

async function startTerm() {
  const teacher = await open(`${site.url}maker.html#classes`, LAPTOP);
  await teacher.getByLabel('Name of the class').fill('Class 3');
  await teacher.getByLabel('Paste your class list').fill(PUPILS.map(({ name }) => name).join('\n'));
  await press(teacher, 'Save the class');
  await teacher.locator('.to-games').click();
  await press(teacher, 'New game', 'link');
  const rows = Object.entries(TERM).flatMap(([week, words]) => words.map((word) => `${word}\t${week}`));
  await teacher.getByLabel('Type, paste or drop a list').fill(['Word\tCategory', ...rows].join('\n'));
  await teacher.getByLabel('Title').fill('Spring term');
  return teacher;
}

async function setWeek(teacher, week) {
  await press(teacher, 'New assignment');
  if (week === 'Week 2') {
    await press(teacher, 'Week 2: 4 words');
    await save(teacher, 'new-assignment', 'dialog[open]');
  }
  await press(teacher, 'Make the assignment');
  await teacher.getByRole('heading', { level: 1, name: week }).waitFor();
  const link = await teacher.getByLabel('Link to the game').inputValue();
  const present = PUPILS.filter(({ away }) => away !== week);
  await addHandIns(teacher, await Promise.all(present.map((habits) => doHomework(link, habits))));
}

async function showTerm() {
  const teacher = await startTerm();
  for (const week of Object.keys(TERM)) await setWeek(teacher, week);
  await press(teacher, 'Classes', 'link');
  await save(teacher, 'term', 'maker-classes section');
  await teacher.goBack();
  await press(teacher, 'Edit', 'link');
  await teacher.getByRole('radio', { name: /^Spelling test/ }).click();
  await save(teacher, 'test-offer', 'dialog[open]');
  await teacher.locator('dialog[open] .primary').click();
  await teacher.getByRole('heading', { level: 1, name: 'Week 3 · Spelling test' }).waitFor();
  await teacher.locator('.to-games').click();
  await save(teacher, 'my-games', '.game-card');
}

try {
  mkdirSync(FOLDER, { recursive: true });
  await Promise.all([showFirstGame(), showTerm()]);
} finally {
  await browser.close();
  site.close();
}
