import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { MemoryStore } from '../../../src/scores.ts';
import { activate, holdStories, sees, winRound, wordInPlay, WORDS } from '../../support/arcade.js';
import { withFakeClock } from '../../support/clock.js';
import { button, click, listUrl, record, textOf, type, until } from '../../support/page.js';

describe('<hangman-campaign>', () => {
  beforeEach(() => localStorage.clear());
  holdStories();

  async function begin(words = WORDS, campaign = undefined) {
    const element = await fixture(
      html`<hangman-campaign player="Ada" .words=${words} .campaign=${campaign} .store=${new MemoryStore()}></hangman-campaign>`,
    );
    const logged = record(element, 'hangman-result');
    return { element, log: () => logged.map(({ result }) => `${result.kind} ${result.outcome} ${result.perk}`) };
  }

  it('plays four levels to the winning ending, with a total time', async () => {
    const { element, log } = await begin();
    await activate(element, 'Start');
    for (const level of [1, 2, 3, 4]) {
      await sees(element, `Level ${level} of 4`);
      expect(textOf(element, '.to-come')).not.to.equal('');
      await activate(element, 'Skip');
      expect(textOf(element, '.typed')).to.contain('Ada');
      await activate(element, 'Continue');
      await winRound(element);
      await activate(element, 'Continue');
    }
    await sees(element, 'Campaign complete!');
    await sees(element, 'Total time: 0:');
    expect(log()).to.eql(
      ['campaign-start started', ...Array(4).fill('round won'), 'campaign-end won'].map((line) => `${line} intelligent`),
    );
  });

  it('ends the run on a loss, and starts the next afresh', async () => {
    const { element, log } = await begin();
    await activate(element, 'Start', 'Skip', 'Continue');
    await wordInPlay(element);
    await type('abcdefghijko');
    await activate(element, 'Continue');
    await sees(element, 'The run is over.');
    expect(log().at(-1)).to.equal('campaign-end lost intelligent');
    await activate(element, 'Skip', 'Play again', 'Start');
    await sees(element, 'Level 1 of 4');
    expect(element.run.game.state.lives).to.equal(12);
  });

  it('names a length that the list lacks, before the run', async () => {
    const { element, log } = await begin(['owl', 'hare']);
    await activate(element, 'Start');
    await sees(element, '5 letters');
    await activate(element, 'Try again');
    await until(() => button(element, 'Start'));
    expect(log()).to.eql([]);
  });

  it("plays a teacher's file, and names a fault in one", async () => {
    const file = { title: 'Quest', levels: [{ letters: 3, guesses: 4 }], perks: {}, endings: { won: '<i>{name}</i> did it' } };
    const { element } = await begin(WORDS, listUrl(JSON.stringify(file)));
    await activate(element, 'Start');
    await winRound(element);
    await activate(element, 'Continue');
    await sees(element, '<i>Ada</i> did it');
    element.campaign = { levels: [{ letters: 3 }] };
    await sees(element, 'levels[0].guesses');
  });

  it('asks before "Quit" ends a run between levels, and then logs its end', async () => {
    const { element, log } = await begin();
    const quits = record(element, 'hangman-quit');
    await activate(element, 'Start', 'Skip', 'Continue');
    await winRound(element);
    await activate(element, 'Quit', 'Keep playing');
    await until(() => button(element, 'Continue'));
    expect([quits.length, log().length]).to.eql([0, 2]);
    await activate(element, 'Quit', 'Leave');
    await until(() => button(element, 'Start'));
    expect([quits.length, log().slice(2)]).to.eql([1, ['campaign-end lost intelligent']]);
  });

  it('types a story out, and then offers "Continue" unasked', async () => {
    const { element } = await begin();
    await until(() => button(element, 'Start'));
    await withFakeClock(async (clock) => {
      await click(button(element, 'Start'));
      await clock.tickAsync(500);
      const shown = textOf(element, '.typed').length - textOf(element, '.to-come').length;
      expect([shown > 0, !!textOf(element, '.to-come'), !!button(element, 'Skip')]).to.eql([true, true, true]);
      await clock.tickAsync(60_000);
      expect([textOf(element, '.to-come'), !!button(element, 'Continue')]).to.eql(['', true]);
    });
  });

  it('gives the story a new button when "Skip" becomes "Continue"', async () => {
    const { element } = await begin();
    await activate(element, 'Start');
    await until(() => button(element, 'Skip'));
    const skip = button(element, 'Skip');
    await activate(element, 'Skip');
    await until(() => button(element, 'Continue'));
    expect(skip.isConnected).to.equal(false);
  });

  it('does not hand a stored run to another campaign or another player', async () => {
    const { element } = await begin();
    await activate(element, 'Start', 'Skip');
    element.remove();
    const other = await begin(WORDS, { levels: [{ letters: 3, guesses: 4 }] });
    await until(() => button(other.element, 'Start'));
    const bos = await fixture(html`<hangman-campaign .player=${{ id: 'bo', name: 'Bo' }} .words=${WORDS}></hangman-campaign>`);
    await until(() => button(bos, 'Start'));
    await sees((await begin()).element, 'Level 1 of 4');
  });
});
