import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { MemoryStore, roundResult, ScoreError } from '../../../src/scores.ts';
import { activate, announced, fill, sees, wordInPlay, WORDS } from '../../support/arcade.js';
import { all, button, choose, focused, listUrl, one, plain, press, record, textOf, type, until } from '../../support/page.js';

const arcadeWith = (store = new MemoryStore()) =>
  fixture(html`<hangman-arcade .words=${WORDS} .store=${store}></hangman-arcade>`);

async function winRound(root) {
  await type(await wordInPlay(root));
}

describe('<hangman-arcade>', () => {
  beforeEach(() => localStorage.clear());

  it("scores a guest's win, shows how, and logs it under the name they give", async () => {
    const arcade = await arcadeWith();
    const logged = record(arcade, 'hangman-result');
    await activate(arcade, 'Play', 'Start');
    const word = await wordInPlay(arcade);
    await type(`q${word}`);
    expect(logged).to.eql([]);
    expect(announced(arcade).join()).to.contain('Your name for the table');
    expect(textOf(arcade, '.sum')).to.match(new RegExp(`^${word.length} letters × 500.*8 lives left × 1000 ÷ \\d+ sec`));
    await fill(arcade, 'guest', '<b>Kit</b>');
    await press('Enter');
    await sees(arcade, 'Saved.');
    const [{ result }] = logged;
    expect(result).to.include({ name: '<b>Kit</b>', word, outcome: 'won', lives: 8 });
    expect(announced(arcade)).to.include(`${result.score} points`);
    await activate(arcade, 'Quit', 'Scores');
    await sees(arcade, '<b>Kit</b>');
  });

  it('logs the win of a guest who moves on, with no name or with the one typed', async () => {
    const store = new MemoryStore();
    const arcade = await arcadeWith(store);
    await activate(arcade, 'Play', 'Start');
    await winRound(arcade);
    await activate(arcade, 'Play again');
    await winRound(arcade);
    await fill(arcade, 'guest', 'Kit');
    await activate(arcade, 'Quit');
    expect((await store.table('latest', 5)).map(({ name }) => name)).to.eql(['Kit', '']);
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

describe('<hangman-duel>', () => {
  it('passes the turn, names the winner, logs both sides and swaps the start', async () => {
    const duel = await fixture(
      html`<hangman-duel words="owl" players="Ada, Bo" lives="2" .store=${new MemoryStore()}></hangman-duel>`,
    );
    const logged = record(duel, 'hangman-result');
    await activate(duel, 'Start');
    await wordInPlay(duel);
    const calls = [];
    for (const letter of 'xoz') {
      await type(letter);
      calls.push(textOf(duel, '[part~=turn] .name'));
      expect(announced(duel)).to.include(calls.at(-1));
    }
    expect(calls).to.eql(['Your turn, Bo', 'Your turn, Ada', 'Bo wins!']);
    expect(logged.map(({ result }) => [result.name, result.outcome, result.lives])).to.eql([
      ['Ada', 'lost', 0],
      ['Bo', 'won', 2],
    ]);
    await activate(duel, 'Rematch');
    await sees(duel, 'Your turn, Bo');
  });
});

describe('<hangman-campaign>', () => {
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
