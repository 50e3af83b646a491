import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';
import {
  all,
  button,
  click,
  focused,
  isShown,
  listUrl,
  lose,
  mount,
  one,
  press,
  ready,
  record,
  spoken,
  textOf,
  type,
  win,
} from '../../support/page.js';

describe('playing <hangman-game>', () => {
  it('plays to a win by clicks, with its events in order', async () => {
    const frame = await fixture('<div></div>');
    const events = [];
    for (const name of ['start', 'guess', 'end'])
      frame.addEventListener(`hangman-${name}`, ({ detail }) => events.push(`${name} ${detail.state.pattern}`));
    frame.innerHTML = '<hangman-game words="ox"></hangman-game>';
    const game = await ready(frame.firstChild);
    for (const letter of 'oax') await click(one(game, `[value=${letter}]`));
    expect(events).to.eql(['start __', 'guess o_', 'guess o_', 'guess ox', 'end ox']);
    expect(textOf(game, '[part=end]')).to.contain('You got it!');
  });

  it('announces each outcome, the pattern and the lives', async () => {
    const game = await mount('<hangman-game words="ox" lives="2"></hangman-game>');
    const said = [spoken(game)];
    game.focus();
    for (const key of 'oO1ab') {
      await type(key);
      said.push(spoken(game));
    }
    expect(said).to.eql([
      'Pick a letter. 2 letters: blank, blank. 2 lives left.',
      'O is in the word. 2 letters: O, blank. 2 lives left.',
      'O was already tried.',
      '“1” is not one of the letters.',
      'A is not in the word. 2 letters: O, blank. 1 life left.',
      'B is not in the word. Not this time. The word was ox.',
    ]);
  });

  it('loses no keystroke of a burst', async () => {
    const game = await mount('<hangman-game words="z" lives="99"></hangman-game>');
    game.focus();
    await type('abcdefghijklmnopqrstuvwxy');
    expect(game.state.lives).to.equal(74);
  });

  it('takes letters beyond ASCII', async () => {
    const game = await mount('<hangman-game words="ёж" words-lang="ru"></hangman-game>');
    await win(game);
    expect(game.state.status).to.equal('won');
  });

  it('takes AltGr letters, and no shortcut, dead key or composition', async () => {
    const game = await mount('<hangman-game words="mąka" words-lang="pl"></hangman-game>');
    const guesses = record(game, 'hangman-guess');
    game.focus();
    await press('Control+c');
    // No test driver has these keys.
    const keys = [
      { key: 'Dead' },
      { key: 'k', isComposing: true },
      { key: 'm', metaKey: true },
      { key: 'ą', ctrlKey: true, altKey: true, modifierAltGraph: true },
    ];
    for (const init of keys) focused().dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, composed: true }));
    expect(guesses.map(({ text }) => text)).to.eql(['ą']);
  });

  it('lets the player try the whole word', async () => {
    const game = await mount('<hangman-game words="sea lion"></hangman-game>');
    await click(one(game, '[part=solve] input'));
    const said = [];
    for (const attempt of ['seal', 'dolphin', 'Sea Lion']) {
      await type(attempt);
      await press('Enter');
      said.push(spoken(game).split('.')[0]);
    }
    expect(said).to.eql(['That does not fit the blanks', '“dolphin” is not the word', 'You got it! The word was sea lion']);
    expect(game.state.lives).to.equal(6);
  });

  it('keeps the focus through the end, quitting and a new round', async () => {
    const game = await mount('<hangman-game words="owl, fox" lives="2"></hangman-game>');
    const quits = record(game, 'hangman-quit');
    const first = await lose(game);
    expect(focused().part.value).to.equal('again');
    await press('Tab', 'Enter');
    expect([quits.length, spoken(game), focused().part.value]).to.eql([1, 'Thanks for playing!', 'again']);
    await press('Enter');
    expect(focused().part.value).to.equal('key unused');
    expect(await win(game)).not.to.equal(first);
  });

  it('takes the focus from a tool button when a letter is typed, so that Enter goes on', async () => {
    const game = await mount('<hangman-game words="ox" sounds></hangman-game>');
    await click(one(game, '[part=mute]'));
    await type('ox');
    expect(focused().part.value).to.equal('again');
    localStorage.clear();
  });

  it('counts typing outside only with key-scope="page", and never in a text field or another game', async () => {
    const game = await mount(
      '<div><hangman-game words="owl"></hangman-game><input><hangman-game words="fox"></hangman-game></div>',
    );
    await type('a');
    game.keyScope = 'page';
    await game.updateComplete;
    await type('b');
    game.nextSibling.focus();
    await type('c');
    game.parentNode.lastChild.focus();
    await type('d');
    await click(button(game, 'How to play'));
    await click(one(game, '[type=checkbox]'));
    focused().blur();
    await type('e');
    expect(game.state.guesses.map(({ text }) => text)).to.eql(['b']);
  });

  for (const width of [320, 760]) {
    it(`keeps its size from loading to the end at ${width} px`, async () => {
      const game = await fixture(
        html`<hangman-game style="width: ${width}px" src=${listUrl('sea lion', { delay: 100 })}></hangman-game>`,
      );
      const heights = [game.offsetHeight];
      await ready(game);
      heights.push(game.offsetHeight);
      await win(game);
      expect([...heights, game.offsetHeight]).to.eql(Array(3).fill(heights[0]));
      expect(game.scrollWidth).to.be.at.most(width);
    });
  }

  it('keeps markup in a word as text', async () => {
    const game = await mount(html`<hangman-game .words=${['<img src=x>']}></hangman-game>`);
    await lose(game);
    expect([textOf(game, '[part=end] p'), all(game, 'img').length]).to.eql(['The word was <img src=x>.', 0]);
  });
});

describe('a custom layout', () => {
  it('replaces the default with panels at any depth, and keeps the end screen', async () => {
    const game = await mount('<hangman-game words="a"><div><p><hangman-keyboard></hangman-keyboard></p></div></hangman-game>');
    expect([all(game, 'hangman-keyboard').length, all(game, 'hangman-word').length]).to.eql([1, 0]);
    await click(one(game, '[value=a]'));
    expect(isShown(one(game, '[part=again]'))).to.equal(true);
  });

  it('follows panels that come and go, and ignores white space', async () => {
    const game = await mount('<hangman-game words="owl">\n  </hangman-game>');
    expect(all(game, 'hangman-keyboard')).to.have.length(1);
    const word = game.appendChild(document.createElement('hangman-word'));
    await nextFrame();
    expect([word.state, all(game, 'hangman-keyboard').length]).to.eql([game.state, 0]);
    word.remove();
    await nextFrame();
    expect(all(game, 'hangman-keyboard')).to.have.length(1);
  });
});

describe("a session of the page's own", () => {
  it('is played from where it stands, with the events and the summary', async () => {
    const session = new Session(new WordList(['owl', 'fox']), { rounds: 2 });
    (await session.next()).giveUp();
    await session.next();
    const game = await mount(html`<hangman-game words="elk" .session=${session}></hangman-game>`);
    const finishes = record(game, 'hangman-finish');
    expect([game.game, textOf(game, '[part=progress]')]).to.eql([session.game, '2 of 2']);
    await win(game);
    expect([session.state.finished, finishes[0].results]).to.eql([true, session.state.results]);
  });

  it('stays on its end screen if the page prevents "again"', async () => {
    const game = await mount(html`<hangman-game .session=${new Session(new WordList(['owl']))}></hangman-game>`);
    game.addEventListener('hangman-again', (event) => event.preventDefault());
    await win(game);
    await click(button(game, 'Play again'));
    expect(game.state.status).to.equal('won');
  });
});

describe('a host that holds the game', () => {
  it('gets requests, and has its state and reports shown', async () => {
    const held = new HangmanGame('ox');
    const source = { next: () => expect.fail('the element must load nothing') };
    const game = await mount(html`<hangman-game .source=${source} .state=${held.state}></hangman-game>`);
    const [agains, guesses, errors] = ['again', 'guess', 'error'].map((name) => record(game, `hangman-${name}`));
    game.addEventListener('hangman-key', ({ detail }) => {
      const { outcome, state } = held.guess(detail.letter);
      game.state = structuredClone(state);
      game.report(outcome, detail.letter);
    });
    game.focus();
    await type('oo');
    expect(spoken(game)).to.equal('O was already tried.');
    await type('x');
    await press('Enter');
    expect([game.game, game.state.status, agains.length, guesses.length, errors.length]).to.eql([undefined, 'won', 1, 3, 0]);
  });

  it('can wait with null, and hand control back with undefined', async () => {
    const game = await fixture(html`<hangman-game words="owl" .state=${null}></hangman-game>`);
    await nextFrame();
    expect([game.game, textOf(game, '.card')]).to.eql([undefined, 'Loading…']);
    game.state = undefined;
    expect((await ready(game)).game.state.pattern).to.equal('___');
  });
});
