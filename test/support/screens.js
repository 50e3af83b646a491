// Walks through every screen of every element in a page that has the arcade's script.
import { readFileSync } from 'node:fs';
import { pressKeys } from './browser.js';

const WORDS = 'owl,hare,zebra,badger,penguin';

/** Read as text, since these tests run without a TypeScript loader. */
const SCENES = readFileSync('src/elements/health/scenes/names.ts', 'utf8').match(/(?<=')\w+(?=')/g);

export const LESSON = 'word,hint,category,image\nowl,Hunts at night,Birds,🦉';

/** Calls `look` with the name of each screen once it is on show. The page must serve `LESSON` as lesson.csv. */
export async function walkScreens(page, look) {
  const show = (markup) => page.locator('main').evaluate((main, markup) => main.setHTMLUnsafe(markup), markup);
  const click = async (...names) => {
    for (const name of names) await page.getByRole('button', { name }).first().click();
  };
  const see = async (name, text) => {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    await look(name);
  };
  const win = async () => {
    await page.locator('[part~=key][aria-disabled=false]').first().waitFor();
    await pressKeys(page, WORDS.split(',')[(await page.locator('[part~=slot]').count()) - 3]);
  };

  await show('<hangman-game src="lesson.csv" controls rounds="1" lives="2" key-scope="page"></hangman-game>');
  await click('Hint', 'Settings');
  await pressKeys(page, 'oz');
  await page.keyboard.type('z');
  await see('a round with its settings', 'already tried');
  const pick = (text) =>
    page.locator('[type=file]').setInputFiles({ name: 'list', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });
  await pick('word;hint;category\nniño;Pequeño;Gente\nniño;Pequeño;Gente');
  await see('a question about garbled text', 'Which is right');
  await page.getByLabel('windows-1252').check();
  await see("a list's preview", 'Left out');
  await click('Cancel');
  await pick('%PDF-1.7');
  await see('a file that is no list', 'PDF');
  await click('Cancel', 'How to play');
  await pressKeys(page, 'x');
  await see('a summary with the help', 'Practise');
  await click('Quit');
  await see('resting', 'Thanks');
  await show('<hangman-game words="owl" daily picture="flower" keyboard="typing"></hangman-game>');
  await win();
  await see('a daily win', 'Copy result');
  await show('<hangman-game src="lesson.csv" hints="shown" reveals="1" time-limit="600" sounds></hangman-game>');
  await click('Give a letter');
  await see('a picture, a clock and a given letter', 'Hunts at night');
  await click('How to play');
  await see('a paused round', 'Paused');
  await show('<hangman-game words="owl" time-limit="0.1"></hangman-game>');
  await see('a round out of time', 'Time’s up');
  await show('<hangman-game src="lesson.csv" speak="start"></hangman-game>');
  await see('dictation', /listen|voice/i);
  await show(SCENES.map((scene) => `<hangman-game words="owl" lives="2" picture="${scene}"></hangman-game>`).join(''));
  for (const game of await page.locator('hangman-game').all()) await pressKeys(game, 'z');
  await see('each scene', '1 life left');
  await show('<hangman-game lives="0"></hangman-game>');
  await see('an error', 'Try again');
  await page.locator('hangman-game').evaluate((game) => (game.state = null));
  await see('loading', 'Loading');
  await show(
    '<hangman-game words="שלום" lang="he"><hangman-word></hangman-word><hangman-keyboard></hangman-keyboard></hangman-game>',
  );
  await see('a custom layout, right to left', 'ש');

  await show(`<hangman-teams words="${WORDS}" teams="Red, Blue, Green, Orange, Purple, red" time-limit="600"></hangman-teams>`);
  await click('Start');
  await see("the teams' names", 'different name');
  await page.getByLabel('Team 6').fill('Pink');
  await click('Start');
  await see("a team's turn", 'Your turn');
  await win();
  await see('a word that a team finished', 'got it');
  await click('Finish');
  await see('the podium', 'Play again');
  await click('Play again');

  await show(`<hangman-arcade words="${WORDS}" dictionary="lesson.csv" reveals="1"></hangman-arcade>`);
  await see('the menu', 'as a guest');
  await click('Scores');
  await see('empty tables', 'Nothing here');
  await click('Menu', /^Play/);
  await see('the choice of words', 'Difficulty');
  await click('Start');
  await see('a round for points', /\d points/);
  await win();
  await page.getByText('Review my guesses').click();
  await see("a guest's win, with its review", 'Computer');
  await click('Menu', /^I guess/);
  await see('the length of a word to guess', 'How many');
  await click('Start', 'Place 2');
  await see('a question about a letter', 'Does your word');
  await click('Yes', ...Array(7).fill(/^No$/));
  await see("the computer's loss", 'You beat me');
  await click('Menu', 'Sign up', 'Sign up');
  await see('a refused sign-up', 'Enter a name');
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Email').fill('ada@example.org');
  await click('Sign up', /^Duel/);
  await see("the duel's names", 'Player 2');
  await click('Start');
  await pressKeys(page, 'q');
  await see('a duel', 'Your turn');
  await click('Menu');
  await see('the question before leaving', 'Leave now');
  await click('Keep playing');
  await win();
  await see("a duel's end", 'Rematch');
  await click('Menu', /^Campaign/);
  await see('the perks', 'Lucky');
  await click('Start');
  await see('a scene', 'Level 1');
  for (let level = 1; level <= 4; level++) {
    await click('Continue');
    await win();
    if (level === 1) await see('a won level', 'You got it');
    await click('Continue');
  }
  await see('an ending', 'Total time');
  for (const [screen, text] of [
    ['Scores', 'Guest'],
    ['My page', 'Best streak'],
    ['How to play', 'hidden word'],
    ['Settings', 'Import'],
  ]) {
    await click('Menu', screen);
    await see(screen, text);
  }
  await page.locator('hangman-arcade').evaluate((arcade) => arcade.setAttribute('time-limit', '600'));
  await see('the switch for the time limit', 'Time limit');
}
