// Helpers for the element tests. Keys and clicks go through the browser, as a player's do.
import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { game as en } from '../../src/locales/en/game.ts';
import './failure-report.js';
import { pause } from './press-clock.js';

/** The parts that are on their way. Only the run of test/lazy.config.mjs has any. */
export const arriving = new Set();

/** Waits for the parts that were sent for. */
export async function partsToArrive() {
  while (arriving.size) {
    await Promise.allSettled(arriving);
    await nextFrame();
  }
}

/** A node's children as they are rendered: through shadow roots and slots. */
const rendered = (node) => (node.assignedNodes?.().length ? node.assignedNodes() : [...(node.shadowRoot ?? node).childNodes]);

const renderedText = (node) => (node instanceof Text ? node.data : rendered(node).map(renderedText).join(''));

/** Every match, in the order on screen. */
export function all(root, selector) {
  const children = rendered(root).filter((child) => child instanceof Element);
  return children.flatMap((child) => [...(child.matches(selector) ? [child] : []), ...all(child, selector)]);
}

export const one = (root, selector) => all(root, selector)[0];

export const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export const textOf = (root, selector) => plain(one(root, selector)?.textContent ?? '');

export const spoken = (game) => textOf(game, '[role=status]');

export const isShown = (element) => Boolean(element?.checkVisibility({ visibilityProperty: true }));

export const button = (root, label) =>
  all(root, 'button').find((button) => isShown(button) && plain(button.ariaLabel ?? renderedText(button)).startsWith(label));

export function focused(root = document) {
  const active = root.activeElement;
  return active?.shadowRoot?.activeElement ? focused(active.shadowRoot) : active;
}

/** The limit is there to name the condition before the test's own runs out. A short one would test the speed of a busy machine. */
export const until = (condition) => waitUntil(condition, `timed out: ${condition}`, { timeout: 100_000, interval: 10 });

/** Waits until a game shows a round or an error. The notice of a slow load stands where an error does, but it passes. */
export async function ready(game) {
  await until(() => game.state || (one(game, '[part=error]') && !textOf(game, '[part=error]').includes(en.slow)));
  await game.updateComplete;
  await partsToArrive();
  return game;
}

export async function mount(markup) {
  const root = await fixture(markup);
  return ready(root.matches('hangman-game') ? root : root.querySelector('hangman-game'));
}

function centreOf(element) {
  element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** A click that is meant: never the second half of a double one. */
export async function click(element) {
  pause();
  await executeServerCommand('click', centreOf(element));
  await nextFrame();
  await partsToArrive();
}

export async function type(text) {
  await executeServerCommand('type', text);
  await nextFrame();
  await partsToArrive();
}

/** Key presses that are meant: never the second half of a double Enter. */
export async function press(...keys) {
  for (const chord of keys) {
    pause();
    await executeServerCommand('press', chord.split('+'));
  }
  await nextFrame();
  await partsToArrive();
}

/** Collects the `detail` of each event of a type. */
export function record(target, type) {
  const details = [];
  target.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

export const listUrl = (text, options) => `/list?${new URLSearchParams({ text, ...options })}`;

/** Wins the round on show by typing, and returns its word. */
export async function win(game) {
  const { text } = game.game.save().word;
  game.focus();
  await type([...new Set(text.replaceAll(' ', ''))].join(''));
  return text;
}

/** Loses the round on show by typing, and returns its word. */
export async function lose(game) {
  const { text } = game.game.save().word;
  const wrong = game.state.keys.filter(({ letter, state }) => state === 'unused' && !text.toLowerCase().includes(letter));
  game.focus();
  await type(
    wrong
      .slice(0, game.state.lives)
      .map(({ letter }) => letter)
      .join(''),
  );
  return text;
}

/** Picks an option as a keyboard user does: native menus are out of reach of the test driver's mouse. */
export async function choose(root, label, value) {
  const select = all(root, 'label').find((field) => plain(field.textContent).startsWith(label)).control;
  const steps = [...select.options].findIndex((option) => option.value === value) - select.selectedIndex;
  select.focus();
  await press(...Array(Math.abs(steps)).fill(steps > 0 ? 'ArrowDown' : 'ArrowUp'));
}

export const optionsOf = (root, label) =>
  [...(all(root, 'label').find((field) => plain(field.textContent).startsWith(label))?.control.options ?? [])].map(
    ({ value }) => value,
  );
