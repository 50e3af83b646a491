import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { PICTURES } from '../../../src/elements/health/scenes/names.ts';
import { MemoryStore } from '../../../src/scores.ts';
import { activate, fill, holdStories, sees, winRound, wordInPlay, WORDS } from '../../support/arcade.js';
import { withFakeClock } from '../../support/clock.js';
import { button, click, isShown, one, optionsOf, record, textOf, type, until } from '../../support/page.js';

const LIST = WORDS.map((text) => ({ text, hint: 'An animal', image: '🦉', audio: `/${text}.mp3` }));

async function open(tag, attributes, children = '') {
  const holder = await fixture(html`<div></div>`);
  holder.innerHTML = `<${tag} player="Ada" ${attributes}>${children}</${tag}>`;
  return Object.assign(holder.firstChild, { words: LIST, store: new MemoryStore() });
}

async function startCampaign(arcade) {
  await activate(arcade, 'Campaign');
  await fill(arcade, 'name', 'Ada');
  await activate(arcade, 'Start', 'Skip', 'Continue');
}

const WAYS_IN = [
  ['classic play', 'hangman-arcade', (root) => activate(root, 'Play', 'Start')],
  ["the arcade's duel", 'hangman-arcade', (root) => activate(root, 'Duel', 'Start')],
  ["the arcade's campaign", 'hangman-arcade', startCampaign],
  ['a duel alone', 'hangman-duel', (root) => activate(root, 'Start')],
  ['a campaign alone', 'hangman-campaign', (root) => activate(root, 'Start', 'Skip', 'Continue')],
];

describe('teaching and play in the arcade', () => {
  const { play } = HTMLMediaElement.prototype;
  let heard;
  holdStories();

  beforeEach(() => {
    localStorage.clear();
    heard = [];
    HTMLMediaElement.prototype.play = async function () {
      heard.push(/(\w+)\.mp3/.exec(this.src)[1]);
    };
  });
  afterEach(() => (HTMLMediaElement.prototype.play = play));

  for (const [name, tag, start] of WAYS_IN) {
    it(`has every attribute in ${name}`, async () => {
      const root = await open(
        tag,
        'hints="shown" reveals="1" time-limit="90" accents="strict" words-lang="es" speak="start" sounds',
      );
      await start(root);
      const word = await wordInPlay(root);
      const game = one(root, 'hangman-game');
      for (const part of ['hint', 'image', 'clock', 'listen', 'mute'])
        expect(isShown(one(game, `[part~=${part}]`)), part).to.equal(true);
      expect(game.state.keys.map(({ letter }) => letter)).to.include('ó');
      expect(heard).to.eql([word]);
      await click(one(game, '[part=reveal]'));
      expect(game.state.guesses.map(({ kind }) => kind)).to.eql(['reveal']);
    });
  }

  it('says "Time’s up" in a duel, and names no winner', async () => {
    const duel = await open('hangman-duel', 'time-limit="30"');
    const logged = record(duel, 'hangman-result');
    await activate(duel, 'Start');
    await wordInPlay(duel);
    await type('q');
    const game = one(duel, 'hangman-game');
    // The session holds on to the real `Date.now`, so its round is aged through a save.
    const saved = duel.session.save();
    duel.session.resume({ ...saved, round: { ...saved.round, game: { ...saved.round.game, elapsed: 29_950 } } });
    await until(() => logged.length === 2);
    await sees(game, 'Time’s up');
    expect(one(duel, '[slot=heading]')).to.equal(undefined);
  });

  it('is silent during the story, and a board that was left with its help open stops no clock', async () => {
    const campaign = await open('hangman-campaign', 'speak="start" time-limit="90"');
    await activate(campaign, 'Start', 'Skip');
    expect(heard).to.eql([]);
    await activate(campaign, 'Continue');
    await winRound(campaign);
    await click(one(campaign, '[aria-label="How to play"]'));
    await click(one(campaign, '[part=again]'));
    await activate(campaign, 'Skip');
    expect(heard).to.eql(['owl']);
    await activate(campaign, 'Continue');
    await winRound(campaign);
    await sees(campaign, 'You got it');
    expect(heard).to.eql(['owl', 'hare']);
  });

  it('stops dictation while it asks whether to leave, and says the word again on coming back', async () => {
    const arcade = await open('hangman-arcade', 'speak="start"');
    await activate(arcade, 'Play', 'Start');
    const word = await wordInPlay(arcade);
    await type('q');
    await activate(arcade, 'Menu');
    expect([heard, one(arcade, '[part=listen]')]).to.eql([[word], undefined]);
    await activate(arcade, 'Keep playing');
    expect(heard).to.eql([word, word]);
  });

  it('shows the time and the points of a win now, and leaves the board alone as they change', async () => {
    await withFakeClock(async (clock) => {
      const arcade = await fixture(html`<hangman-arcade words="zebra" .store=${new MemoryStore()}></hangman-arcade>`);
      const logged = record(arcade, 'hangman-result');
      for (const label of ['Play', 'Start']) {
        await clock.tickAsync(1000);
        button(arcade, label).click();
        await clock.tickAsync(0);
      }
      const game = one(arcade, 'hangman-game');
      await clock.tickAsync(1000);
      let updates = 0;
      game.addController({ hostUpdate: () => updates++ });
      await clock.tickAsync(9000);
      expect([textOf(arcade, '[part=meter]'), updates]).to.eql(['0:10 3400 points', 0]);
      game.game.solve('zebra');
      await clock.tickAsync(0);
      expect([logged[0].result.score, one(arcade, '[part=meter]')]).to.eql([3400, undefined]);
    });
  });

  it('gives no points for a letter that was asked for', async () => {
    const arcade = await open('hangman-arcade', 'reveals="1"');
    arcade.words = ['zebra'];
    await activate(arcade, 'Play', 'Start', 'Give a letter');
    await type('zebra');
    await sees(arcade, 'Saved.');
    const [{ score, seconds }] = await arcade.store.table('best', 1);
    expect(score).to.equal(4 * 500 + Math.ceil(9000 / seconds));
    expect(textOf(arcade, '.sum')).to.match(/^4 letters × 500/);
  });

  it('offers every scene, and lets the player switch the time limit off for every mode', async () => {
    const arcade = await open('hangman-arcade', 'time-limit="30"');
    await activate(arcade, 'Settings');
    expect(optionsOf(arcade, 'Picture')).to.eql(PICTURES);
    await click(one(arcade, '[type=checkbox]'));
    for (const mode of ['Play', 'Duel']) {
      await activate(arcade, 'Menu', mode, 'Start');
      await wordInPlay(arcade);
      expect(one(arcade, 'hangman-game').state.timeLimit).to.equal(undefined);
    }
  });

  it('keeps the time limit where scores go to a sheet', async () => {
    const arcade = await open('hangman-arcade', 'time-limit="30"');
    await activate(arcade, 'Settings');
    await click(one(arcade, '[type=checkbox]'));
    // The page's own store beats the sheet, so nothing is sent.
    arcade.sheet = '/sheet';
    await until(() => !one(arcade, '[type=checkbox]'));
    await activate(arcade, 'Menu', 'Play', 'Start');
    await wordInPlay(arcade);
    expect(one(arcade, 'hangman-game').state.timeLimit).to.equal(30);
  });

  it('does not reopen a classic round under other rules', async () => {
    const arcade = await open('hangman-arcade', '');
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await type('q');
    arcade.remove();
    const timed = await open('hangman-arcade', 'time-limit="30"');
    await activate(timed, 'Play', 'Start');
    await wordInPlay(timed);
    expect(one(timed, 'hangman-game').state).to.deep.include({ timeLimit: 30, guesses: [] });
  });

  it("shows the page's own picture, two tags deep", async () => {
    const arcade = await open('hangman-arcade', '', '<b slot="picture">Ours</b>');
    await startCampaign(arcade);
    await wordInPlay(arcade);
    await type('q');
    const picture = arcade.querySelector('b');
    expect(isShown(picture)).to.equal(true);
    expect(Number(getComputedStyle(picture).getPropertyValue('--hangman-used'))).to.be.closeTo(1 / 12, 0.01);
  });
});
