// Helpers for playing the arcade's tags by keyboard alone.
import { expect } from '@open-wc/testing';
import { all, button, focused, isShown, one, plain, press, type, until } from './page.js';

/** One word for each length, so that a test knows the answer from the blanks. */
export const WORDS = ['owl', 'hare', 'zebra', 'badger', 'penguin'];

/** Presses Tab, or Shift+Tab, until the focus is on the element that `find` gives. */
export async function tabTo(find) {
  await until(find);
  for (let presses = 0; focused() !== find() && presses < 30; presses++) {
    const order = all(document.body, '*');
    await press(order.indexOf(focused()) < order.indexOf(find()) ? 'Tab' : 'Shift+Tab');
  }
  expect(focused() === find(), `the keyboard reaches ${find}`).to.equal(true);
}

export async function activate(root, ...labels) {
  for (const label of labels) {
    await tabTo(() => button(root, label));
    await press('Enter');
  }
}

export async function fill(root, name, text) {
  await tabTo(() => one(root, `[name=${name}]`));
  focused().select();
  await type(text);
}

/** Waits for a round whose keyboard has the focus, and returns its word. */
export async function wordInPlay(root) {
  await until(() => focused().part.contains('key'));
  return WORDS[one(root, 'hangman-game').state.slots.length - 3];
}

/** Wins the round with no letter to spare, and returns its word. */
export async function winRound(root) {
  const word = await wordInPlay(root);
  await type([...new Set(word)].join(''));
  return word;
}

/** Keeps each story of a suite at its first letter. On a slow machine it would end, and take "Skip" away, before the test presses it. */
export function holdStories() {
  const { setInterval } = window;
  beforeEach(() => void (window.setInterval = () => 0));
  afterEach(() => void (window.setInterval = setInterval));
}

export const sees = (root, text) =>
  until(() => all(root, 'p,h2,th,td,dl').some((element) => isShown(element) && plain(element.textContent).includes(text)));

export const announced = (root) => all(root, '[role=status],[role=alert]').map((region) => plain(region.textContent));
