// Three weeks of one class. The teacher works at school and at home, and the pupils share one computer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pause, visit } from '../support/browser.js';
import { linkOf, openMaker, pickFile, rowsOf, site, take } from '../support/maker/site.js';
import { addClass, assignNextWeek, button, heading, workbookOf } from '../support/maker/term.js';

const STILL = { reducedMotion: 'reduce' };
const WEEKS = {
  'Week 1': [
    ['girafe', 'tall'],
    ['zebra', 'striped'],
  ],
  'Week 2': [
    ['whale', 'huge'],
    ['shark', 'toothy'],
  ],
  'Week 3': [
    ['beetle', 'shiny'],
    ['moth', 'dusty'],
  ],
};
const WORD_BY_HINT = new Map(Object.values(WEEKS).flatMap((rows) => rows.map(([word, hint]) => [hint, word])));

const follow = (page, name) => page.getByRole('link', { name }).click();

async function openAssignment(teacher, title) {
  await teacher.goto(`${site}maker.html#games`);
  await teacher.locator('.game-assignments').getByText(title, { exact: true }).click();
  await heading(teacher, title).waitFor();
}

async function copyLink(teacher) {
  await button(teacher, 'Copy link').click();
  return linkOf(teacher);
}

/** Writes each word, or its entry in `slips`, and gives the hand-in. */
async function sitTest(computer, slips = {}) {
  const game = computer.locator('hangman-game');
  for (const isSecond of [false, true]) {
    if (isSecond) await game.locator('[part=again]').click();
    const field = game.locator('[part=solve] input');
    await field.waitFor();
    const word = WORD_BY_HINT.get(await game.evaluate(({ state }) => state.hint));
    await field.fill(slips[word] ?? word);
    await pause(computer);
    await field.press('Enter');
    await game.locator('[part=end]').waitFor();
  }
  const handIn = await computer.locator('[slot=result] pupil-hand-in input').inputValue();
  await button(computer, 'Start as someone else').click();
  return handIn;
}

async function pickName(computer, name, slips) {
  await button(computer, name).click();
  return sitTest(computer, slips);
}

async function typeName(computer, name) {
  await computer.getByLabel('Your first name').fill(name);
  await button(computer, 'Start').click();
}

async function openLink(computer, link) {
  await computer.goto('about:blank');
  await computer.goto(link);
}

async function collect(teacher, handIns) {
  await follow(teacher, /^Results$/);
  await teacher.getByLabel('Paste your pupils’ messages').fill(handIns.join('\n'));
  await button(teacher, 'Add hand-ins').click();
  await teacher.getByText(new RegExp(`^${handIns.length} new hand-in`)).waitFor();
}

async function carryBackup(from, to) {
  for (const device of [from, to]) await device.goto(`${site}maker.html#games`);
  const backup = await take(from, 'Save a backup');
  const choosing = to.waitForEvent('filechooser');
  await button(to, 'Load a backup').click();
  await (await choosing).setFiles(backup);
  await to.getByText('The backup is loaded').waitFor();
}

/** The text of each cell, without the dates and notes in small print. */
const cellsOf = (table) =>
  table
    .locator('tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => (cell.querySelector('a, bdi, span') ?? cell).textContent.trim())),
    );

test('three weeks on two devices end in the same table of pupils by weeks, with every cell right', async () => {
  // At school she pastes her class, loads the term's workbook and sets week 1.
  const school = await openMaker(undefined, STILL);
  await addClass(school, '3B', ['Ana', 'Ben', 'Cy']);
  await follow(school, 'My games');
  await follow(school, 'New game');
  await pickFile(school, 'spring.xlsx', workbookOf(WEEKS));
  await school.getByLabel('Title').fill('Spring');
  await school.getByRole('radio', { name: /^Spelling test/ }).check();
  await assignNextWeek(school, 'Week 1');

  // The pupils take turns at one computer. Cy hands in late.
  const computer = await visit(await copyLink(school), STILL);
  const first = [await pickName(computer, 'Ana'), await pickName(computer, 'Ben', { girafe: 'jiraf', zebra: 'zebbra' })];
  const late = await pickName(computer, 'Cy', { girafe: 'girraf' });
  await collect(school, first);

  // She takes a backup home, where she renames week 1 and sets week 2.
  const home = await openMaker(undefined, STILL);
  await carryBackup(school, home);
  await openAssignment(home, 'Week 1');
  await home.getByLabel('Title').fill('Savanna');
  await assignNextWeek(home, 'Week 2');

  // Ben is away, and a second Ana has joined the class. She must not get the first one's result.
  await openLink(computer, await copyLink(home));
  const second = [await pickName(computer, 'Ana', { whale: 'wale' }), await pickName(computer, 'Cy')];
  await typeName(computer, 'ana');
  await button(computer, 'No, I have the same name').click();
  await typeName(computer, 'Ana K');
  second.push(await sitTest(computer, { whale: 'wail', shark: 'sharc' }));
  await collect(home, second);

  // Meanwhile, the school's copy has had the typo fixed and a late hand-in.
  await openAssignment(school, 'Week 1');
  await school.getByLabel('Word 1', { exact: true }).fill('giraffe');
  await collect(school, [late]);
  await carryBackup(home, school);
  await openAssignment(school, 'Savanna');
  assert.deepEqual(
    (await rowsOf(school)).map(([word]) => word),
    ['giraffe', 'zebra'],
  );

  // In week 3, Ben types his name another way, and she joins the two.
  await assignNextWeek(school, 'Week 3');
  await openLink(computer, await copyLink(school));
  const third = [await pickName(computer, 'Ana')];
  await typeName(computer, 'Benny');
  third.push(await sitTest(computer, { beetle: 'beatle' }));
  await collect(school, third);
  await follow(school, /^Classes$/);
  for (const [name, label] of Object.entries({ Benny: 'Ben', 'Ana K': 'A new pupil' })) {
    const question = school.locator('form', { hasText: `Who is ${name}?` });
    await question.getByRole('combobox').selectOption({ label });
    await button(question, 'Join').click();
    await question.waitFor({ state: 'detached' });
  }
  await carryBackup(school, home);

  for (const device of [school, home]) {
    await device.reload();
    await device.locator('.game-card').first().waitFor();
    assert.equal(await device.locator('.game-card').count(), 1, 'no backup has doubled the list');
    await follow(device, /^Classes$/);
    const table = device.getByRole('grid', { name: '3B' });
    await table.waitFor();
    assert.deepEqual(await cellsOf(table), [
      ['Pupil', 'Savanna', 'Week 2', 'Week 3'],
      ['Ana', '2/2', '1/2', '2/2'],
      ['Ana K', '–', '0/2', '–'],
      ['Ben', '0/2', '–', '1/2'],
      ['Cy', '1/2', '2/2', '–'],
    ]);
    assert.equal(await table.getByText('Not on the class list').count(), 0);

    // The corrected word has kept its results.
    await follow(device, 'Savanna');
    const results = device.locator('maker-results .results-grid');
    await results.getByText('jiraf', { exact: true }).waitFor();
    assert.deepEqual(await results.locator('thead bdi').allTextContents(), ['giraffe', 'zebra']);
    assert.deepEqual(
      await results
        .locator('tbody .results-mark:not(.results-score)')
        .evaluateAll((marks) => marks.map(({ textContent }) => textContent.trim()[0])),
      [...'✓✓✗✗✗✓'],
    );
  }
});
