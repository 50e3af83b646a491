import { expect, html } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { all, button, click, focused, mount, one, press, textOf, type, until } from '../../support/page.js';

const field = (game) => one(game, '.writing input');
const keys = (game) => all(game, '[part~=key]');
const faces = (game) => keys(game).map((key) => key.textContent);

async function write(game, text) {
  field(game).focus();
  await type(text);
  await press('Enter');
  await game.updateComplete;
}

describe('spell', () => {
  it('marks a misspelling as wrong, and shows the difference and the note', async () => {
    const words = [{ text: 'friend', hint: 'A pal', note: 'i before e' }];
    const game = await mount(html`<hangman-game activity="spell" lives="1" .words=${words}></hangman-game>`);
    expect([textOf(game, '[part=hint]'), faces(game), field(game).spellcheck]).to.eql(['A pal', [], false]);
    await write(game, 'frend');
    expect([game.state.status, textOf(game, 'ins'), textOf(game, '[part=note]')]).to.eql(['lost', 'i', 'i before e']);
    expect(textOf(game, '[part=difference] .spoken')).to.contain('f, r, e, n, d');
    expect(focused().part.value).to.equal('again');
  });

  it('takes one letter as an answer, keeps a repeat, and has a lost word written correctly', async () => {
    const game = await mount(
      html`<hangman-game activity="spell" lives="2" .words=${[{ text: 'owl', hint: 'Hoots' }]}></hangman-game>`,
    );
    await write(game, 'o');
    expect([game.state.lives, field(game).value]).to.eql([1, '']);
    await write(game, 'o');
    expect([game.state.lives, field(game).value]).to.eql([1, 'o']);
    await write(game, 'ul');
    await until(() => focused() === field(game));
    await write(game, 'ow');
    expect([game.state.status, button(game, 'Play again')]).to.eql(['lost', undefined]);
    await write(game, 'l');
    await until(() => focused().part.value === 'again');
  });

  for (const [lang, word, taps] of [
    ['fr', 'çà', 'çà'],
    ['ko', '학교가', 'ㅎㅏㄱㄱㅛㄱㅏ'],
    ['ja', 'がっコ', ['か', '゛', 'っ', '⇧', 'コ']],
    ['th', 'น้ำ', ['น', '◌้', 'ำ']],
  ]) {
    it(`writes ${word} with the keys on screen`, async () => {
      const game = await mount(
        html`<hangman-game activity="spell" words-lang=${lang} .words=${[{ text: word, hint: '?' }]}></hangman-game>`,
      );
      for (const face of taps) await click(button(game, face));
      await write(game, '');
      expect([game.state.status, game.state.guesses.length]).to.eql(['won', 1]);
    });
  }
});

describe('tiles', () => {
  it('takes away the tile that was tapped, and has no field', async () => {
    const game = await mount(html`<hangman-game activity="tiles" words="llama"></hangman-game>`);
    const last = faces(game).lastIndexOf('l');
    await click(keys(game)[last]);
    await game.updateComplete;
    expect([keys(game).findIndex((key) => key.part.contains('hit')), all(game, 'input')]).to.eql([last, []]);
    await type('m');
    expect(textOf(game, '[part=message]')).to.equal('“m” ✗ Try again');
    await type('lama');
    expect([game.state.status, game.state.lives]).to.eql(['won', 6]);
  });
});

describe('keys', () => {
  it("have the case of the list's words", async () => {
    const small = await mount(html`<hangman-game words="Owl, NATO"></hangman-game>`);
    const large = await mount(html`<hangman-game words="OWL, NATO"></hangman-game>`);
    expect([faces(small)[0], faces(large)[0]]).to.eql(['a', 'A']);
  });
});
