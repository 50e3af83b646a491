import { expect, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { all, lose, mount, one, textOf, type, until, win } from '../../support/page.js';

const start = () => mount(html`<hangman-game .words=${['cat']}></hangman-game>`);
const cheer = (game) => [all(game, '.confetti i').length, textOf(game, '.streak')];

describe('celebration', () => {
  it('lands a found letter, and shakes a wrong key', async () => {
    const game = await start();
    game.focus();
    await type('cx');
    const names = ['[part~=found] span', '.key.miss'].map((selector) => getComputedStyle(one(game, selector)).animationName);
    expect(names).to.eql(['land', 'shake']);
  });

  it('grows with each win in a row, until a loss', async () => {
    const game = await start();
    const seen = [];
    for (const end of [win, win, lose, win]) {
      await end(game);
      seen.push(cheer(game));
      await game.newRound();
      expect(cheer(game)).to.eql([0, '']);
    }
    expect(seen).to.eql([
      [60, ''],
      [80, '2 in a row!'],
      [0, ''],
      [60, ''],
    ]);
  });

  it('takes no room and no tap, and clears itself away', async () => {
    const game = await start();
    await win(game);
    const size = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight, game.offsetHeight];
    const animations = one(game, '.confetti').getAnimations({ subtree: true });
    for (const animation of animations) animation.currentTime = 1400;
    const during = size();
    const { x, y, width, height } = one(game, '[part=end] h2').getBoundingClientRect();
    expect(game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2).closest('[part=end]')).not.to.equal(null);
    await until(() => !one(game, '.confetti'));
    expect(size()).to.eql(during);
  });

  it('counts the wins of a host, but not a round that arrives won', async () => {
    const round = () => new HangmanGame('cat');
    const game = await mount(html`<hangman-game .state=${round().solve('cat').state}></hangman-game>`);
    expect(cheer(game)).to.eql([0, '']);
    for (const held of [round(), round()]) {
      for (const state of [held.state, held.solve('cat').state]) {
        game.state = state;
        await nextFrame();
      }
    }
    expect(cheer(game)).to.eql([80, '2 in a row!']);
  });
});
