import { expect, fixtureCleanup } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { withFakeClock } from '../../support/clock.js';
import { button, choose, click, listUrl, lose, mount, one, press, textOf, type, win } from '../../support/page.js';

const KEY = 'hangman-elements:test';

/** A new element, as after a reload. */
function reload(attributes = '', words = 'owl, fox, elk') {
  fixtureCleanup();
  return mount(`<hangman-game words="${words}" storage-key="test" ${attributes}></hangman-game>`);
}

describe('storage-key', () => {
  beforeEach(() => localStorage.clear());

  it('is the only way that anything is stored', async () => {
    await win(await mount('<hangman-game words="owl"></hangman-game>'));
    expect(localStorage.length).to.equal(0);
  });

  it('keeps the totals and the round in progress, until the list changes', async () => {
    let game = await reload();
    await win(game);
    await press('Enter');
    await type('z');
    const { state } = game;
    game = await reload();
    expect(game.state).to.eql(state);
    game = await reload('', 'hen');
    expect(game.state.lives).to.equal(7);
    await lose(game);
    expect(textOf(game, '[part=totals]')).to.equal('Won: 1 of 2 · Streak: 0 (best 1)');
  });

  it('keeps a setting until its attribute changes', async () => {
    const game = await reload('controls lives="5"');
    await click(button(game, 'Settings'));
    await choose(game, 'Lives', '3');
    const lives = [];
    for (const attribute of [5, 9, 5]) lives.push((await reload(`controls lives="${attribute}"`)).state.lives);
    expect(lives).to.eql([3, 9, 5]);
  });

  it("keeps the day's result, and counts it once", async () => {
    await win(await reload('daily'));
    const game = await reload('daily');
    expect([game.state.status, one(game, '[part=again]')]).to.eql(['won', undefined]);
    expect(textOf(game, '.line')).to.match(/^Hangman \d{4}-\d\d-\d\d 🟩🟩🟩 🎉 7\/7$/u);
    expect(textOf(game, '[part=totals]')).to.contain('Won: 1 of 1');
  });

  it("keeps the day's result on show after Quit, and offers no new round", async () => {
    const game = await reload('daily');
    await win(game);
    const line = textOf(game, '.line');
    await click(button(game, 'Quit'));
    expect([one(game, '[part=again]'), textOf(game, '.line'), !!button(game, 'Copy result')]).to.eql([undefined, line, true]);
    expect(textOf(game, '[part=totals]')).to.contain('A new word comes tomorrow.');
  });

  it("counts a second language's word, in a streak of days", async () => {
    await win(await reload('daily'));
    const game = await reload('daily words-lang="es"', 'sol, mar');
    await win(game);
    expect(textOf(game, '[part=totals]')).to.contain('Won: 2 of 2 · Streak: 1');
  });

  it('takes up the new word in a page that slept overnight, unless a round is begun', () =>
    withFakeClock(async (clock) => {
      const game = await reload('daily');
      async function sleep() {
        const before = game.game;
        clock.setSystemTime(clock.now + 86_400_000);
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
        await clock.tickAsync(0);
        return game.game === before ? 'same' : game.state.status;
      }
      const untouched = await sleep();
      await win(game);
      const won = await sleep();
      await type('z');
      const begun = await sleep();
      await win(game);
      expect([untouched, won, begun, game.state.status]).to.eql(['playing', 'playing', 'same', 'won']);
    }));

  it("keeps the day's result when a word is added, but not for another list", async () => {
    const word = await win(await reload('daily'));
    expect((await reload('daily', 'owl, hen, fox, elk')).state.answer).to.equal(word);
    expect((await reload('daily', 'ant, bee')).state.status).to.equal('playing');
  });

  for (const version of [1, 2])
    it(`opens version ${version} whole`, async () => {
      localStorage.setItem(KEY, await (await fetch(`/test/fixtures/memory-v${version}.json`)).text());
      const game = await reload('controls rounds="3"');
      expect([game.state.maxLives, game.state.lives, textOf(game, '[part=progress]')]).to.eql([4, 3, '2 of 3']);
      await win(game);
      expect(JSON.parse(localStorage.getItem(KEY)).totals).to.eql({ played: 2, won: 2, streak: 2, bestStreak: 2 });
    });

  it('plays on when the data is damaged', async () => {
    await reload('controls rounds="3"');
    const sound = JSON.parse(localStorage.getItem(KEY));
    const [[name, session]] = Object.entries(sound.sessions);
    const changes = [
      { totals: 'x' },
      { settings: { lives: { value: '0', over: '' }, lang: null } },
      { sessions: { [name]: { ...session, round: { ...session.round, game: {} } } } },
      { sessions: { [name]: { ...session, played: [7] } } },
      { sessions: { [name]: 'x' } },
      { sessions: 7 },
      { version: 1, round: { key: name, game: {}, series: { results: 7 } } },
    ];
    for (const stored of ['{', 'null', '7', ...changes.map((change) => JSON.stringify({ ...sound, ...change }))]) {
      localStorage.setItem(KEY, stored);
      const game = await reload('controls rounds="3"');
      expect([game.state.lives, textOf(game, '[part=progress]')], stored).to.eql([7, '1 of 3']);
    }
  });

  it("leaves a newer release's data untouched", async () => {
    localStorage.setItem(KEY, '{"version":3}');
    await win(await reload());
    expect(localStorage.getItem(KEY)).to.equal('{"version":3}');
  });

  for (const method of ['getItem', 'setItem']) {
    it(`plays on and counts when ${method} throws`, async () => {
      const original = Storage.prototype[method];
      Storage.prototype[method] = () => expect.fail('blocked');
      try {
        const game = await reload();
        await win(game);
        await press('Enter');
        await win(game);
        expect(textOf(game, '[part=totals]')).to.contain('Won: 2 of 2');
      } finally {
        Storage.prototype[method] = original;
      }
    });
  }
});

describe('a stored round from a pack', () => {
  it('outlasts a correction of that pack', async () => {
    localStorage.clear();
    const open = (text) => mount(`<hangman-game packs="${listUrl(text)}" storage-key="pack"></hangman-game>`);
    (await open('word,hint\nowl,A bird')).game.guess('z');
    fixtureCleanup();
    expect((await open('word,hint\nowl,A night bird')).state.lives).to.equal(6);
  });
});
