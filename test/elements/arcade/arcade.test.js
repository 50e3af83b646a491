import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { MemoryStore, roundResult, ScoreError } from '../../../src/scores.ts';
import { activate, announced, fill, sees, winRound, wordInPlay, WORDS } from '../../support/arcade.js';
import { withFakeClock } from '../../support/clock.js';
import { all, button, choose, focused, one, optionsOf, plain, press, record, textOf, type, until } from '../../support/page.js';

const arcadeWith = (store = new MemoryStore()) =>
  fixture(html`<hangman-arcade .words=${WORDS} .store=${store}></hangman-arcade>`);

const names = async (store) => (await store.table('latest', 5)).map(({ name }) => name);

/** A page's own store, with only the methods that a store must have. */
const plainStore = (store) =>
  Object.fromEntries(['signUp', 'signIn', 'add', 'table', 'stats'].map((name) => [name, store[name].bind(store)]));

describe('<hangman-arcade>', () => {
  beforeEach(() => localStorage.clear());

  it("scores a guest's win, shows how, and logs it under the name they give", async () => {
    const arcade = await arcadeWith();
    const logged = record(arcade, 'hangman-result');
    await activate(arcade, 'Play', 'Start');
    const word = await wordInPlay(arcade);
    await type('q');
    await winRound(arcade);
    expect(logged).to.have.length(1);
    expect(announced(arcade).join()).to.contain('Your name for the table');
    expect(textOf(arcade, '.sum')).to.match(new RegExp(`^${word.length} letters × 500.*8 lives left × 1000 ÷ \\d+ sec`));
    await type('Kit <b>o</b>');
    await press('Enter');
    await sees(arcade, 'Saved.');
    const [{ result }] = logged;
    expect(result).to.include({ name: '', word, outcome: 'won', lives: 8 });
    expect(announced(arcade)).to.include(`${result.score} points`);
    await activate(arcade, 'Quit', 'Scores');
    await sees(arcade, 'Kit <b>o</b>');
  });

  it('lets a guest go on with Enter, and give no name', async () => {
    const arcade = await arcadeWith();
    await activate(arcade, 'Play', 'Start');
    await winRound(arcade);
    await until(() => focused().name === 'guest');
    await press('Enter');
    await until(() => focused().part.contains('again'));
    expect(announced(arcade).join()).not.to.contain('Enter a name');
  });

  it('keeps the end of a word that is typed out from becoming the name', async () => {
    const arcade = await fixture(html`<hangman-arcade words="banana" .store=${new MemoryStore()}></hangman-arcade>`);
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await withFakeClock(() => type('bananaanna'));
    expect(focused().value).to.equal('anna');
  });

  for (const [kind, wrap] of [
    ['that can name a result', (store) => store],
    ['that cannot', plainStore],
  ]) {
    it(`gives each guest's win the name typed for it, and no other, in a store ${kind}`, async () => {
      const store = new MemoryStore();
      const arcade = await arcadeWith(wrap(store));
      await activate(arcade, 'Play', 'Start');
      await winRound(arcade);
      await type('Kit');
      await activate(arcade, 'Play again');
      await winRound(arcade);
      expect(focused().value).to.equal('');
      await activate(arcade, 'Quit');
      expect(await names(store)).to.eql(['', 'Kit']);
    });

    it(`stays for a name that is too long, whichever way the guest goes on, in a store ${kind}`, async () => {
      const store = new MemoryStore();
      const arcade = await arcadeWith(wrap(store));
      await activate(arcade, 'Play', 'Start');
      await winRound(arcade);
      await type('Maximiliane von Hohenberg');
      for (const way of ['Play again', 'Quit', 'Menu', 'Save']) {
        await activate(arcade, way);
        expect(announced(arcade), way).to.include('Enter a name of 1 to 20 characters.');
        expect(one(arcade, '[name=guest]').value).to.equal('Maximiliane von Hohenberg');
      }
      await fill(arcade, 'guest', 'Maxi');
      await activate(arcade, 'Menu');
      expect(await names(store)).to.eql(['Maxi']);
    });
  }

  it("logs on the next visit a held win that the page's store never got", async () => {
    const store = new MemoryStore();
    const first = await arcadeWith({ ...plainStore(store), add: () => new Promise(() => undefined) });
    await activate(first, 'Play', 'Start');
    await winRound(first);
    await type('Kit');
    first.remove();
    await sees(await arcadeWith(plainStore(store)), 'as a guest');
    expect(await names(store)).to.eql(['Kit']);
  });

  it('gives a bad, an unknown and a taken email each a message and a way on', async () => {
    const store = new MemoryStore();
    await store.signUp('Ada', 'ada@example.org');
    const arcade = await arcadeWith(store);
    const attempt = async (email, message) => {
      await fill(arcade, 'email', email);
      await press('Enter');
      await sees(arcade, message);
    };
    await activate(arcade, 'Sign in');
    await attempt('ada', 'not an email');
    await attempt('bo@example.org', 'Nobody has signed up');
    await activate(arcade, 'Sign up');
    await attempt('ada@example.org', 'Enter a name');
    await fill(arcade, 'name', 'Bo');
    await attempt(' ADA@example.org ', 'signed up already');
    await activate(arcade, 'Sign in', 'Sign in');
    await sees(arcade, 'Hello, Ada!');
    await sees(arcade, '0 wins');
  });

  it('asks before a round is lost, and then counts it as lost', async () => {
    const arcade = await arcadeWith();
    const logged = record(arcade, 'hangman-result');
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await type('q');
    await activate(arcade, 'Menu', 'Keep playing');
    await wordInPlay(arcade);
    expect([one(arcade, 'hangman-game').state.lives, logged]).to.eql([8, []]);
    await activate(arcade, 'Menu', 'Leave');
    expect([plain(focused().textContent), logged[0].result.outcome]).to.eql(['Hangman', 'lost']);
  });

  it('leaves an untouched round without a question, a result or anything to resume', async () => {
    const arcade = await arcadeWith();
    const logged = record(arcade, 'hangman-result');
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await activate(arcade, 'Menu');
    expect([plain(focused().textContent), logged]).to.eql(['Hangman', []]);
    await sees(await arcadeWith(), 'as a guest');
  });

  it('stops the clock and the keys while it asks', async () => {
    const arcade = await arcadeWith();
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await type('q');
    const { session } = one(arcade, 'hangman-game');
    await activate(arcade, 'Menu');
    const { elapsed } = session.save();
    await type('xyz');
    expect([session.save().elapsed, session.state.round.lives]).to.eql([elapsed, 8]);
    await press('Escape');
    await until(() => session.save().elapsed > elapsed);
  });

  for (const mode of ['Play', 'Duel']) {
    it(`reopens "${mode}" on the same page, and not on one with other words`, async () => {
      const arcade = await arcadeWith();
      await activate(arcade, mode, 'Start');
      await wordInPlay(arcade);
      await type('q');
      arcade.remove();
      await sees(await fixture(html`<hangman-arcade words="gato" .store=${new MemoryStore()}></hangman-arcade>`), 'as a guest');
      const again = await arcadeWith();
      await until(() => one(again, 'hangman-game')?.state?.guesses.length === 1);
    });
  }

  it("plays with the page's lives where scores go to a sheet", async () => {
    const arcade = await arcadeWith();
    await activate(arcade, 'Settings');
    await choose(arcade, 'Lives', '12');
    arcade.sheet = '/exec';
    await arcade.updateComplete;
    expect(optionsOf(arcade, 'Lives')).to.eql([]);
    await activate(arcade, 'Menu', 'Play', 'Start');
    await wordInPlay(arcade);
    expect(one(arcade, 'hangman-game').state.lives).to.equal(9);
  });

  it('names a wrong number of lives, and plays once it is mended', async () => {
    const arcade = await arcadeWith();
    const errors = record(arcade, 'hangman-error');
    arcade.lives = 0;
    await activate(arcade, 'Play', 'Start');
    await until(() => button(arcade, 'Try again'));
    expect(errors.map(({ error }) => error.code)).to.eql(['invalid-option']);
    arcade.lives = 3;
    await activate(arcade, 'Try again');
    await wordInPlay(arcade);
  });

  for (const [cause, reason] of Object.entries({
    unavailable: 'when the connection is back',
    'wrong-class-code': 'the class code is wrong',
    'sheet-not-set-up': 'the score sheet is not set up',
  })) {
    it(`says after the round and in the menu why a result waits: ${cause}`, async () => {
      let count = 0;
      let settle = [];
      const store = Object.assign(new MemoryStore(), {
        add: async () => (count++, 'waiting'),
        pending: async () => ({ count, cause }),
        onSettled: (listener) => (settle.push(listener), () => (settle = settle.filter((other) => other !== listener))),
      });
      const arcade = await arcadeWith(store);
      await activate(arcade, 'Play', 'Start');
      await winRound(arcade);
      await sees(arcade, reason);
      await activate(arcade, 'Quit');
      await sees(arcade, 'Results waiting: 1.');
      await sees(arcade, reason);
      count = 0;
      for (const listener of settle) listener('earlier', 'saved');
      await until(() => !one(arcade, '[role=note]'));
    });
  }

  it('shows a result being saved, waiting, and then saved', async () => {
    let answer, settle;
    const store = Object.assign(new MemoryStore(), {
      add: ({ id }) => new Promise((resolve) => (answer = () => (resolve('waiting'), id))),
      onSettled: (listener) => ((settle = listener), () => undefined),
    });
    const arcade = await arcadeWith(store);
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await type('cfjkmqstv');
    await sees(arcade, 'Saving…');
    const id = answer();
    await sees(arcade, 'Not sent yet');
    settle(id, 'saved');
    await sees(arcade, 'Saved.');
  });

  it('opens version 1 of its stored settings and player', async () => {
    localStorage.setItem('hangman-elements:arcade/', await (await fetch('/test/fixtures/arcade-memory-v1.json')).text());
    const arcade = await arcadeWith();
    await sees(arcade, 'Hello, Ada!');
    await activate(arcade, 'Settings');
    await choose(arcade, 'Picture', 'flower');
    await activate(arcade, 'Menu', 'Play', 'Start');
    await wordInPlay(arcade);
    expect(all(arcade, '.petal')).to.have.length(5);
  });
});

describe('<hangman-scoreboard>', () => {
  it('shows the best and the latest wins, and a player’s figures', async () => {
    const store = new MemoryStore();
    const player = await store.signUp('Ada', 'ada@example.org');
    for (const [at, word] of ['penguin', 'badger', 'owl'].entries()) {
      const game = new HangmanGame(word);
      game.guess('q');
      await store.add(roundResult(game.solve(word).state, { mode: 'classic', name: word, playerId: player.id }, at));
    }
    const board = await fixture(
      html`<hangman-scoreboard table-length="2" .store=${store} .player=${player}></hangman-scoreboard>`,
    );
    await sees(board, 'Nothing here yet.');
    expect(all(board, 'tbody bdi').map((name) => name.textContent)).to.eql(['penguin', 'badger', 'owl', 'badger']);
    expect([
      all(board, 'dd')
        .map((figure) => figure.textContent)
        .join(),
      all(board, '[part=chart] li').length,
    ]).to.eql(['3,3,3,3', 3]);
  });

  it('shows loading, then a failure that can be retried', async () => {
    let fail;
    const failing = new Promise((_, reject) => (fail = reject));
    const store = { table: () => failing };
    const board = await fixture(html`<hangman-scoreboard .store=${store}></hangman-scoreboard>`);
    await sees(board, 'Loading…');
    fail(new ScoreError('unavailable', ''));
    await until(() => button(board, 'Try again'));
    store.table = async () => [];
    await activate(board, 'Try again');
    await sees(board, 'Nothing here yet.');
  });
});
