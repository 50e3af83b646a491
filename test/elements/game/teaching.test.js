import { expect, html } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { all, button, click, isShown, lose, mount, one, record, spoken, textOf, type, until, win } from '../../support/page.js';

const APPLE = { text: 'apple', hint: 'manzana', image: '🍎' };
const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const withWord = (word, hints, rounds) =>
  mount(html`<hangman-game .words=${[word]} .hints=${hints} .rounds=${rounds}></hangman-game>`);
const clueOf = (game) => [textOf(game, '[part=image]'), textOf(game, '[part=hint]'), !!button(game, 'Hint')];

describe('hints', () => {
  for (const [hints, during] of [
    [undefined, ['', '', true]],
    ['Shown', ['🍎', 'manzana', false]],
    ['none', ['', '', false]],
  ]) {
    it(`${hints ?? 'behind the button'}: and always at the end`, async () => {
      const game = await withWord(APPLE, hints);
      expect(clueOf(game)).to.eql(during);
      await win(game);
      expect(clueOf(game)).to.eql(['🍎', 'manzana', false]);
    });
  }

  it('stand beside each missed word in the summary', async () => {
    const game = await withWord(APPLE, 'none', 1);
    await lose(game);
    expect(textOf(game, '[part=summary] li')).to.equal('apple🍎manzana');
  });

  it('report a wrong value once, and play on', async () => {
    const game = await withWord(APPLE);
    const errors = record(game, 'hangman-error');
    game.picture = 'dragon';
    game.focus();
    await type('ap');
    expect([errors.map(({ error }) => error.code), game.state.pattern]).to.eql([['invalid-option'], 'app__']);
    expect(textOf(game, '[role=note]')).to.contain('picture="dragon"');
  });
});

describe('pictures', () => {
  it('load with no referrer, and with a text that keeps the secret', async () => {
    const image = one(await withWord({ text: 'dot', image: DOT }, 'shown'), 'img');
    await until(() => image.naturalWidth);
    expect([image.alt, image.referrerPolicy]).to.eql(['Picture clue', 'no-referrer']);
  });

  it('do not load from other kinds of address', async () => {
    for (const image of [
      'javascript:alert(1)',
      ' JaVaScript:1',
      'data:text/html,<b>',
      'file:///owl.png',
      'ftp://localhost/owl.png',
    ]) {
      expect(all(await withWord({ text: 'owl', image }, 'shown'), 'img'), image).to.eql([]);
    }
  });

  it('that fail move nothing, and leave the round playable', async () => {
    const sound = await withWord({ text: 'dot', image: DOT }, 'shown');
    const game = await withWord({ text: 'owl', image: 'missing.png' }, 'shown');
    await until(() => !isShown(one(game, 'img')));
    expect(game.offsetHeight).to.equal(sound.offsetHeight);
    await win(game);
    expect(game.state.status).to.equal('won');
  });
});

describe('reveals', () => {
  it('give as many letters as allowed, free', async () => {
    const game = await mount('<hangman-game words="planet" reveals="2"></hangman-game>');
    for (let asked = 0; asked < 3; asked++) await click(one(game, '[part=reveal]'));
    expect([all(game, '[part~=given]').length, game.state.lives, textOf(game, '[part=reveal]')]).to.eql([
      2,
      7,
      'Give a letter (0)',
    ]);
  });

  it('keep the last letter for the player', async () => {
    const game = await mount('<hangman-game words="aa" reveals="2"></hangman-game>');
    await click(one(game, '[part=reveal]'));
    expect([spoken(game), game.state.pattern]).to.eql(['The last letter is yours to find.', '__']);
  });

  it('are asked of a host', async () => {
    const held = new HangmanGame('planet');
    const game = await mount(html`<hangman-game reveals="1" .state=${held.state}></hangman-game>`);
    game.addEventListener('hangman-reveal', () => (game.state = held.revealLetter().state));
    await click(one(game, '[part=reveal]'));
    expect([all(game, '[part~=given]').length, one(game, '[part=reveal]').getAttribute('aria-disabled')]).to.eql([1, 'true']);
  });
});

describe('strict accents', () => {
  it('give ó a key of its own', async () => {
    const game = await mount('<hangman-game words="ratón" words-lang="es" accents="strict"></hangman-game>');
    game.focus();
    await type('raton');
    expect(game.state.pattern).to.equal('rat_n');
    await click(one(game, '[value=ó]'));
    expect(game.state.status).to.equal('won');
  });
});
