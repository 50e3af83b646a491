import { expect, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame, Session } from '../../../src/index.ts';
import { withFakeClock } from '../../support/clock.js';
import { button, click, lose, mount, one, press, record, spoken, textOf, type, until, win } from '../../support/page.js';

/** A session behind a wire. Each call waits in `calls` until the test answers or fails it. */
async function remote(words, options) {
  const session = new Session(words, options);
  await session.next();
  const calls = [];
  const call = (name) => async (text) => {
    await new Promise((resolve, reject) => calls.push({ name, text, resolve, reject }));
    return { outcome: (await session[name](name === 'next' ? undefined : text)).outcome };
  };
  const playable = {
    get state() {
      return JSON.parse(JSON.stringify(session.state));
    },
    subscribe: session.subscribe,
    guess: call('guess'),
    solve: call('solve'),
    next: call('next'),
  };
  async function answer() {
    while (calls.length) {
      expect(calls.length, 'calls at a time').to.equal(1);
      calls.shift().resolve();
      await nextFrame();
    }
  }
  const game = await mount(html`<hangman-game reveals="1" .session=${playable}></hangman-game>`);
  game.focus();
  return { game, session, calls, answer };
}

/** The page's events in order, each with its move or result. */
function log(game) {
  const lines = [];
  for (const name of ['start', 'guess', 'end', 'finish']) {
    game.addEventListener(`hangman-${name}`, ({ detail }) =>
      lines.push([name, detail.text, detail.outcome, detail.result?.id, detail.result?.text].filter(Boolean).join(' ')),
    );
  }
  return lines;
}

describe('a session that is held elsewhere', () => {
  it('gets one move at a time, and has its progress, summary and events', async () => {
    const { game, answer } = await remote([{ id: 'c7', text: 'ox' }], { rounds: 2, lives: 1 });
    const events = log(game);
    expect([textOf(game, '[part=progress]'), one(game, '[part=reveal]')]).to.eql(['1 of 2', undefined]);
    await type('ooxq');
    await answer();
    await withFakeClock(async () => {
      await click(button(game, 'Next word'));
      await click(button(game, 'Next word'));
      await answer();
    });
    await type('z');
    await answer();
    const first = ['guess o hit', 'guess o repeat', 'guess x hit', 'end c7 ox'];
    expect(events).to.eql([...first, 'start', 'guess z miss', 'end c7 ox', 'finish']);
    expect([textOf(game, '[part=summary]'), one(game, '[part=practise]')]).to.eql(['Won: 1 of 2 Missed wordsox', undefined]);
  });

  it('plays on after a move, or the next round, has failed', async () => {
    const { game, calls, answer } = await remote(['ox']);
    const errors = record(game, 'hangman-error');
    await type('o');
    calls.shift().reject(new Error('offline'));
    await nextFrame();
    expect([textOf(game, '[part=message]'), spoken(game)]).to.eql(['⚠️ Try again', '⚠️ Try again']);
    await type('ox');
    await answer();
    await press('Enter');
    calls.shift().reject(new Error('offline'));
    await until(() => one(game, '[part=retry]'));
    await click(one(game, '[part=retry]'));
    await answer();
    expect([game.state.pattern, errors.map(({ error }) => error.cause.message)]).to.eql(['__', ['offline', 'offline']]);
  });

  it('is sent nothing more once it is replaced', async () => {
    const { game, session, answer } = await remote(['owl']);
    await type('ow');
    game.session = new Session(['hen']);
    await nextFrame();
    await answer();
    expect([session.state.round.pattern, game.state.pattern]).to.eql(['o__', '___']);
  });

  it('shows the summary when it is stopped in the middle of a round', async () => {
    const { game, session } = await remote(['ox'], { rounds: 3 });
    const events = log(game);
    session.stop();
    await nextFrame();
    expect([events, textOf(game, '[part=summary] h2')]).to.eql([['finish'], 'Won: 0 of 0']);
  });
});

describe('a page that sets state', () => {
  it('gets each event once', async () => {
    const game = await mount('<hangman-game words="hen"></hangman-game>');
    const events = log(game);
    for (const word of ['ox', 'a']) {
      const held = new HangmanGame(word);
      held.subscribe((state) => (game.state = state));
      for (const letter of `zz${word}`) game.report(held.guess(letter).outcome, letter);
      game.state = structuredClone(held.state);
    }
    const start = ['start', 'guess z miss', 'guess z repeat'];
    expect(events).to.eql([...start, 'guess o hit', 'guess x hit', 'end ox', ...start, 'guess a hit', 'end a']);
  });
});

describe("a page's own mode", () => {
  it('has a summary, practice and hangman-finish', async () => {
    const mode = { name: 'streak', isOver: (results) => results.some(({ won }) => !won) };
    const game = await mount(html`<hangman-game .session=${new Session(['owl', 'hen'], { mode, lives: 1 })}></hangman-game>`);
    const finishes = record(game, 'hangman-finish');
    await win(game);
    await click(button(game, 'Next word'));
    const missed = await lose(game);
    expect([textOf(game, '[part=summary] ul'), finishes.map(({ won, played }) => [won, played])]).to.eql([missed, [[1, 2]]]);
    await click(one(game, '[part=practise]'));
    expect([textOf(game, '[part=progress]'), await win(game)]).to.eql(['1 of 1', missed]);
  });
});
