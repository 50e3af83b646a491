import { expect, html } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import '../../../src/locales/de/index.ts';
import { all, button, choose, click, focused, isShown, mount, one, press, ready, type, until } from '../../support/page.js';

const guesses = (game) => game.state.guesses.map(({ text }) => text).join('');
const isFresh = (game) => game.state?.status === 'playing' && !guesses(game);

async function focusedGame(words = 'ice cream') {
  const game = await mount(html`<hangman-game words=${words} controls></hangman-game>`);
  game.focus();
  return game;
}

afterEach(() => localStorage.clear());

describe('a space', () => {
  it('in a phrase presses no key, in a round started with Enter', async () => {
    const game = await focusedGame();
    await type('iceram');
    await press('Enter');
    await until(() => isFresh(game));
    await type('ice r');
    expect(guesses(game)).to.equal('icer');
  });

  it('in a phrase does not skip the end screen', async () => {
    const game = await focusedGame('bye bye');
    await type('bye bye');
    expect(game.state.status).to.equal('won');
  });

  it('presses a key that was reached with an arrow', async () => {
    const game = await focusedGame();
    await type('i');
    await press('ArrowRight', ' ');
    expect(guesses(game)).to.equal('ib');
  });

  it('presses a key that was reached with Tab', async () => {
    const game = await focusedGame();
    await type('i');
    await press('Tab', 'Shift+Tab', ' ');
    expect(guesses(game)).to.equal('ia');
  });

  it('is typed into the field for the whole word', async () => {
    const game = await focusedGame();
    await type('i');
    await click(one(game, '[part=solve] input'));
    await type('ice cream');
    await press('Enter');
    expect(game.state.status).to.equal('won');
  });

  it('keeps a whole word that is sent during a pause', async () => {
    const game = await mount('<hangman-game words="owl" time-limit="600"></hangman-game>');
    const field = one(game, '[part=solve] input');
    await click(button(game, 'How to play'));
    await click(field);
    await type('owl');
    await press('Enter');
    expect([game.state.status, field.value]).to.eql(['playing', 'owl']);
    await click(button(game, 'Keep playing'));
    await click(button(game, 'Try'));
    expect(game.state.status).to.equal('won');
  });
});

describe('a game without the focus', () => {
  it('says how to type until it is clicked, and no key moves then', async () => {
    const game = await mount('<hangman-game words="owl"></hangman-game>');
    const [hint, key] = [one(game, 'small'), one(game, '[part~=key]')];
    const top = () => key.getBoundingClientRect().top - game.getBoundingClientRect().top;
    const before = top();
    expect([isShown(hint), hint.textContent]).to.eql([true, 'Click the game to type.']);
    await click(hint);
    await type('o');
    expect([isShown(hint), guesses(game), top()]).to.eql([false, 'o', before]);
    expect(one(await mount('<hangman-game words="owl" key-scope="page"></hangman-game>'), 'small')).to.equal(undefined);
  });
});

describe('an input method', () => {
  it('keeps the Enter that ends its composition, also as Safari sends it', async () => {
    const game = await focusedGame('owl');
    const field = one(game, '[part=solve] input');
    await click(field);
    await type('owl');
    for (const marks of [{ isComposing: true }, { keyCode: 229 }]) {
      field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, composed: true, ...marks }));
    }
    expect([game.state.status, field.value]).to.eql(['playing', 'owl']);
  });

  it('is not needed for ん, which is n before a consonant', async () => {
    for (const [typed, kana] of Object.entries({ ringo: 'りんこ', "hon'ya": 'ほんや', kinyu: 'きに', kanna: 'かんあ' })) {
      const game = await mount('<hangman-game words="ねむる" lives="9"></hangman-game>');
      game.focus();
      for (const letter of typed) await type(letter);
      expect(guesses(game)).to.equal(kana);
    }
  });
});

describe('typing anywhere on the page', () => {
  it('leads on to the next round with Enter', async () => {
    const game = await mount(html`<hangman-game words="ice cream" key-scope="page"></hangman-game>`);
    await type('ice cream');
    expect(guesses(game)).to.equal('iceram');
    await press('Enter');
    await until(() => isFresh(game));
  });

  it("leaves the page's own menu alone", async () => {
    const game = await mount(
      html`<div><select><option>ant</option><option>owl</option></select><hangman-game words="owl" key-scope="page"></hangman-game></div>`,
    );
    const select = game.previousElementSibling;
    select.focus();
    await type('o');
    expect([select.value, guesses(game)]).to.eql(['owl', '']);
  });
});

describe("on one of the game's menus", () => {
  it('a letter is a guess', async () => {
    const game = await focusedGame();
    await click(button(game, 'Settings'));
    const [language] = all(game, 'select');
    await choose(game, 'Language', 'de');
    await ready(game);
    expect(focused() === language).to.equal(true);
    await type('e');
    expect([language.value, guesses(game)]).to.eql(['de', 'e']);
  });

  it('a digit picks an option', async () => {
    const game = await focusedGame();
    await click(button(game, 'Settings'));
    all(game, 'select')[1].focus();
    await type('4');
    await until(() => game.state?.lives === 4);
    expect(guesses(game)).to.equal('');
  });
});
