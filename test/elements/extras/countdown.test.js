import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { withFakeClock } from '../../support/clock.js';
import { button, click, isShown, one, partsToArrive, press, record, spoken, textOf, type } from '../../support/page.js';

/** A test in which `wait(seconds)` moves the clock. */
const timed = (markup, test) => () =>
  withFakeClock(async (clock) => {
    const wait = (seconds) => clock.tickAsync(seconds * 1000);
    const game = await fixture(typeof markup === 'function' ? markup() : markup);
    await wait(0);
    await partsToArrive();
    await test(game, wait);
  });
const shown = (game) => textOf(game, '[part=clock]');

function hideTab(isHidden) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

describe('time-limit', () => {
  afterEach(() => delete document.hidden);

  it(
    'counts down, speaks at a few moments, and ends the round',
    timed('<hangman-game words="owl" time-limit="45"></hangman-game>', async (game, wait) => {
      const ends = record(game, 'hangman-end');
      const said = new Set();
      expect(shown(game)).to.equal('0:45');
      for (let second = 0; second < 44; second++) {
        await wait(1);
        said.add(textOf(game, '.clues .spoken'));
      }
      expect([shown(game), [...said]]).to.eql(['0:01', ['', 'Time left: 0:30', 'Time left: 0:10']]);
      await wait(1);
      expect([textOf(game, '[part=end] h2'), ends.map(({ state }) => state.lostBy)]).to.eql(['Time’s up!', ['time']]);
      expect(spoken(game)).to.contain('Time’s up! The word was owl.');
    }),
  );

  it(
    'waits while the tab is hidden',
    timed('<hangman-game words="owl" time-limit="20"></hangman-game>', async (game, wait) => {
      await wait(5);
      hideTab(true);
      await wait(600);
      hideTab(false);
      await wait(1);
      expect(shown(game)).to.equal('0:14');
    }),
  );

  it(
    'waits behind a sheet, which hides the word, and can be switched off',
    timed('<hangman-game words="owl" time-limit="20" controls></hangman-game>', async (game, wait) => {
      await click(button(game, 'Settings'));
      await wait(600);
      await type('o');
      expect([shown(game), isShown(one(game, 'hangman-word')), game.state.pattern]).to.eql(['0:20', false, '___']);
      await click(one(game, '[part=settings] [type=checkbox]'));
      await wait(600);
      expect([one(game, '[part=clock]'), game.state.status, isShown(one(game, 'hangman-word'))]).to.eql([
        undefined,
        'playing',
        true,
      ]);
    }),
  );

  it(
    'waits while the game is scrolled out of sight, until the player makes a move',
    timed(
      '<hangman-game words="owl" time-limit="20" key-scope="page" style="margin-top: 200vh"></hangman-game>',
      async (game, wait) => {
        const times = [];
        const steps = [() => scrollTo(0, 0), () => game.scrollIntoView(), () => scrollTo(0, 0), () => type('o')];
        for (const step of steps) {
          await step();
          for (let frame = 0; frame < 3; frame++) await nextFrame();
          await wait(3);
          times.push(shown(game));
        }
        expect([times, game.state.pattern]).to.eql([['0:20', '0:17', '0:17', '0:14'], 'o__']);
      },
    ),
  );

  it(
    'keeps the end screen from a press that was meant for the round',
    timed('<hangman-game words="owl" time-limit="5"></hangman-game>', async (game, wait) => {
      game.focus();
      await wait(5.3);
      await click(button(game, 'Play again'));
      await type('wl');
      await wait(0.6);
      await press('Enter');
      expect(game.state.lostBy).to.equal('time');
      await wait(1);
      await press('Enter');
      expect(game.state.status).to.equal('playing');
    }),
  );

  let held;
  const hosted = () => html`<hangman-game .state=${(held = new HangmanGame('owl', { timeLimit: 10 })).state}></hangman-game>`;
  it(
    "shows a host's limit, and tells the host once when it is up",
    timed(hosted, async (game, wait) => {
      const timeouts = record(game, 'hangman-timeout');
      await wait(4);
      expect(shown(game)).to.equal('0:06');
      await wait(20);
      expect(timeouts.length).to.equal(1);
      held.checkTime();
      game.state = held.state;
      await wait(0);
      expect(textOf(game, '[part=end] h2')).to.equal('Time’s up!');
    }),
  );
});
