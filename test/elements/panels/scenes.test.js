import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { PICTURES } from '../../../src/elements/health/scenes/names.ts';
import { HangmanGame } from '../../../src/index.ts';
import { all, isShown, mount, one, partsToArrive, press, record } from '../../support/page.js';

const round = (fields) => ({ ...new HangmanGame('owl').state, ...fields });

async function show(health, fields) {
  health.state = round(fields);
  await health.updateComplete;
  await partsToArrive();
  return one(health, 'svg[part=picture]').innerHTML.replace(/<!--.*?-->/g, '');
}

for (const picture of PICTURES.filter((name) => name !== 'none')) {
  describe(`the ${picture} scene`, () => {
    const scene = () => fixture(html`<hangman-health picture=${picture}></hangman-health>`);

    it('has a step of its own for every life', async () => {
      const health = await scene();
      for (const maxLives of [1, 2, 7, 26, 99]) {
        const drawings = new Set();
        for (let lives = maxLives; lives >= 0; lives--) {
          drawings.add(await show(health, { lives, maxLives, status: lives ? 'playing' : 'lost' }));
        }
        expect(drawings.size).to.equal(maxLives + 1);
        expect([...drawings].some((drawing) => /NaN|Infinity|undefined|false|style=/.test(drawing))).to.equal(false);
      }
    });

    it('has a face that follows the round', async () => {
      const health = await scene();
      const moods = [];
      for (const fields of [{ lives: 7 }, { lives: 4 }, { lives: 1 }, { status: 'won' }, { status: 'lost' }]) {
        await show(health, fields);
        moods.push(one(health, '.face').classList[1]);
      }
      expect(moods).to.eql(['calm', 'worried', 'anxious', 'glad', 'sad']);
    });

    it('ends in the same way however many lives are left', async () => {
      const health = await scene();
      for (const status of ['won', 'lost']) {
        expect(await show(health, { status, lives: 5 })).to.equal(await show(health, { status, lives: 0 }));
      }
    });

    it('comes to rest within half a second in play, and five seconds at the end', async () => {
      const health = await scene();
      const limits = { playing: 500, won: 5000, lost: 5000 };
      for (const [status, limit] of Object.entries(limits)) {
        await show(health, { status, lives: 3 });
        const ends = health.shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
        expect(Math.max(0, ...ends)).to.be.at.most(limit);
      }
    });
  });
}

describe('the choice of a scene', () => {
  it('drops a petal for each miss', async () => {
    const health = await fixture(html`<hangman-health picture=" Flower " .state=${round({ lives: 5 })}></hangman-health>`);
    expect([all(health, '.petal:not(.fallen)').length, all(health, '.fallen').length]).to.eql([5, 2]);
  });

  it('reports an unknown name once, and draws the gallows', async () => {
    const health = await fixture(html`<hangman-health></hangman-health>`);
    const errors = record(health, 'hangman-error');
    health.picture = 'constructor';
    await show(health, { lives: 6 });
    await show(health, { lives: 5 });
    expect(errors.map(({ error }) => error.code)).to.eql(['invalid-option']);
    expect(all(health, 'svg.gallows')).to.have.length(1);
  });

  it('leaves the report of a game’s picture to the game', async () => {
    const game = await mount('<hangman-game words="owl"></hangman-game>');
    const errors = record(game, 'hangman-error');
    game.picture = 'dragon';
    await game.updateComplete;
    expect(errors).to.have.length(1);
  });
});

describe('slot="picture"', () => {
  const used = (element) => Number(getComputedStyle(element).getPropertyValue('--hangman-used'));

  it('replaces the drawing of a game, keeps its layout, and follows the lives', async () => {
    const game = await mount('<hangman-game words="owl" lives="4"><b slot="picture">Own</b></hangman-game>');
    const own = game.firstElementChild;
    await nextFrame();
    expect([isShown(own), all(game, 'svg[part=picture]').length, used(own)]).to.eql([true, 0, 0]);
    game.focus();
    await press('z');
    await game.updateComplete;
    expect([used(own), isShown(one(game, 'hangman-keyboard'))]).to.eql([0.25, true]);
  });

  it('can come and go, with no change of size', async () => {
    const game = await mount('<hangman-game words="owl"></hangman-game>');
    const { offsetHeight } = game;
    game.innerHTML = '<svg slot="picture" width="900" height="900"></svg>';
    await nextFrame();
    expect([all(game, 'svg.gallows').length, game.offsetHeight]).to.eql([0, offsetHeight]);
    expect(game.firstElementChild.getBoundingClientRect().height).to.be.within(100, 150);
    game.replaceChildren();
    await nextFrame();
    expect(all(game, 'svg.gallows')).to.have.length(1);
  });

  it('works on a panel by itself', async () => {
    const state = round({ lives: 1, maxLives: 2 });
    const health = await fixture(html`<hangman-health .state=${state}><b slot="picture">Own</b></hangman-health>`);
    await nextFrame();
    expect([all(health, 'svg[part=picture]').length, used(health.firstElementChild)]).to.eql([0, 0.5]);
  });
});
