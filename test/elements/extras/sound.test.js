import { expect, html, nextFrame } from '@open-wc/testing';
import { playTune } from '../../../src/elements/extras/tunes.ts';
import '../../../src/elements/index.ts';
import { click, mount, one, type, win } from '../../support/page.js';

const KEY = 'hangman-elements:sound';
const RATE = 44_100;
const sounding = (sounds = true) => mount(html`<hangman-game .sounds=${sounds} .words=${['cat']}></hangman-game>`);
const mute = (game) => one(game, '[part=mute]');
const isMuted = (game) => mute(game).getAttribute('aria-pressed') === 'true';

describe('sounds', () => {
  const real = { AudioContext, OscillatorNode };
  let contexts = 0;
  let notes;
  beforeEach(() => {
    notes = 0;
    // A test machine may have no loudspeaker.
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, RATE, RATE);
        contexts++;
      }
      async resume() {}
    };
    window.OscillatorNode = class extends real.OscillatorNode {
      start(time) {
        notes++;
        super.start(time);
      }
    };
  });
  afterEach(() => {
    Object.assign(window, real);
    localStorage.removeItem(KEY);
  });

  it('make one context for the page, and only once a step is to be heard', async () => {
    const plain = await sounding(false);
    await win(plain);
    expect(mute(plain)).to.equal(undefined);
    const game = await sounding();
    await click(mute(game));
    game.focus();
    await type('c');
    await click(mute(game));
    expect(contexts).to.equal(0);
    await type('x');
    expect([contexts, notes]).to.eql([1, 2]);
    await win(await sounding());
    expect([contexts, notes]).to.eql([1, 2 + 2 + 2 + 5]);
  });

  it('store nothing until mute is pressed, which then holds for every game', async () => {
    const [first, second] = [await sounding(), await sounding()];
    await win(first);
    expect(localStorage.getItem(KEY)).to.equal(null);
    await click(mute(first));
    expect([first, second, await sounding()].map(isMuted)).to.eql([true, true, true]);
  });

  it('follow another tab', async () => {
    const game = await sounding();
    localStorage.setItem(KEY, '{"version":2,"settings":{"mute":{"value":"on","over":""}}}');
    dispatchEvent(new StorageEvent('storage', { key: KEY }));
    await nextFrame();
    await win(game);
    expect([isMuted(game), notes]).to.eql([true, 0]);
  });

  for (const step of ['hit', 'miss', 'won', 'lost']) {
    it(`${step}: is soft, under a second long, and free of clicks`, async () => {
      const context = new OfflineAudioContext(1, RATE, RATE);
      playTune(context, step);
      const wave = (await context.startRendering()).getChannelData(0);
      const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      const jumps = wave.slice(1).map((value, index) => value - wave[index]);
      expect(largest(wave)).to.be.within(0.08, 0.25);
      expect(largest(jumps)).to.be.below(0.025);
      expect(Math.abs(wave.findLast(Boolean))).to.be.below(0.001);
      expect(wave.at(-1)).to.equal(0);
    });
  }
});
