import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { registerLocale } from '../../../src/elements/text/translate.ts';
import { WordList } from '../../../src/index.ts';
import { GAME_TEXT } from '../../../src/locales/bundled/game.ts';
import { arcade as russian } from '../../../src/locales/ru/arcade.ts';
import { MemoryStore } from '../../../src/scores.ts';
import { activate, announced, fill, sees, tabTo, wordInPlay } from '../../support/arcade.js';
import { withFakeClock } from '../../support/clock.js';
import {
  all,
  button,
  choose,
  focused,
  isShown,
  listUrl,
  one,
  optionsOf,
  plain,
  press,
  record,
  textOf,
  type,
  until,
} from '../../support/page.js';

const DICTIONARY = listUrl('word,language\nowl,en\nore\nant\nzebra');

const arcadeWith = (dictionary, lang = 'en') =>
  fixture(
    html`<hangman-arcade words="owl" words-lang=${lang} .dictionary=${dictionary} .store=${new MemoryStore()}></hangman-arcade>`,
  );

describe('the computer player', () => {
  beforeEach(() => localStorage.clear());

  it('duels, takes no key for its own turn, and is not logged', async () => {
    const arcade = await arcadeWith(DICTIONARY);
    const logged = record(arcade, 'hangman-result');
    await activate(arcade, 'Duel');
    await until(() => optionsOf(arcade, 'Opponent').length === 4);
    await choose(arcade, 'Opponent', 'hard');
    await activate(arcade, 'Start');
    await wordInPlay(arcade);
    await withFakeClock(async (clock) => {
      await type('wz');
      await clock.tickAsync(3000);
    });
    await sees(arcade, 'Computer wins!');
    expect(one(arcade, 'hangman-game').state.guesses.map(({ text }) => text)).to.eql(['w', 'owl']);
    expect(logged.map(({ result }) => [result.name, result.outcome])).to.eql([['Player 1', 'lost']]);
  });

  it('shows a bar, and makes no move in a resumed duel, until it has its dictionary', async () => {
    const first = await arcadeWith(DICTIONARY);
    await activate(first, 'Duel');
    await until(() => optionsOf(first, 'Opponent').length === 4);
    await choose(first, 'Opponent', 'hard');
    await activate(first, 'Start');
    await wordInPlay(first);
    await withFakeClock(async (clock) => {
      await type('w');
      first.remove();
      const arcade = await arcadeWith(listUrl('', { stall: true }));
      await clock.tickAsync(3000);
      const moves = () => one(arcade, 'hangman-game').state.guesses.map(({ text }) => text);
      expect([moves(), isShown(one(arcade, '.sides progress'))]).to.eql([['w'], true]);
      arcade.dictionary = new WordList(['owl']);
      await clock.tickAsync(3000);
      expect([moves(), one(arcade, '.sides progress')]).to.eql([['w', 'owl'], undefined]);
    });
  });

  it("shows the page's own picture while it guesses", async () => {
    const arcade = await fixture(html`<hangman-arcade .dictionary=${DICTIONARY}><b slot="picture">Ours</b></hangman-arcade>`);
    await activate(arcade, 'I guess', 'Start');
    await until(() => isShown(arcade.querySelector('b')));
  });

  it('guesses a word, after doubting an answer that is then taken back', async () => {
    const arcade = await arcadeWith(DICTIONARY);
    await activate(arcade, 'I guess');
    await until(() => button(arcade, 'Start'));
    await choose(arcade, 'How many', '3');
    await activate(arcade, 'Start');
    await sees(arcade, 'the letter O?');
    await activate(arcade, 'Place 3', 'Yes');
    expect(announced(arcade).join()).to.contain('I know no word like that');
    await activate(arcade, 'Undo');
    for (let letter; (letter = /letter (.)\?/.exec(textOf(arcade, 'h2'))?.[1]);) {
      await activate(arcade, ...('OWL'.includes(letter) ? [`Place ${'OWL'.indexOf(letter) + 1}`, 'Yes'] : ['No']));
    }
    expect(textOf(arcade, 'h2')).to.equal('Your word is owl!');
  });

  it("says in the player's language that the word must be in the dictionary's", async () => {
    const arcade = await arcadeWith(DICTIONARY, 'ru');
    await activate(arcade, 'I guess');
    await sees(arcade, 'this language: English');
    registerLocale('ru', { ...GAME_TEXT.ru, ...russian });
    arcade.lang = 'ru';
    // Browsers differ on its capital letter.
    await sees(arcade, new Intl.DisplayNames('ru', { type: 'language' }).of('en'));
  });

  it('gives each question its own answer button, with the focus', async () => {
    const arcade = await arcadeWith(DICTIONARY);
    await activate(arcade, 'I guess', 'Start', 'No');
    const first = focused();
    await press('Enter');
    expect([first.isConnected, plain(focused().textContent)]).to.eql([false, 'No']);
  });

  it('names the answer that a revealed word contradicts', async () => {
    const arcade = await arcadeWith(DICTIONARY);
    await activate(arcade, 'I guess', 'Start', ...Array(7).fill('No'));
    await fill(arcade, 'word', 'zebra');
    await press('Enter');
    expect(announced(arcade).join()).to.contain('does not fit your answer about A');
  });

  it('reviews a round', async () => {
    const arcade = await arcadeWith(DICTIONARY);
    await activate(arcade, 'Play', 'Start');
    await wordInPlay(arcade);
    await type('qwlo');
    await tabTo(() => one(arcade, 'summary'));
    await press('Enter');
    await sees(arcade, 'what the computer would have tried');
    expect(
      all(arcade, '.tried')
        .slice(0, 2)
        .map(({ ariaLabel }) => plain(ariaLabel)),
    ).to.eql(['Q is not in the word.', 'O is in the word.']);
  });

  it('is not offered without a dictionary, or against words in another language', async () => {
    expect(button(await arcadeWith(undefined), 'I guess')).to.equal(undefined);
    const arcade = await arcadeWith(DICTIONARY, 'es');
    await activate(arcade, 'I guess');
    await sees(arcade, 'Think of a word');
    await activate(arcade, 'Menu', 'Duel');
    await until(() => button(arcade, 'Start'));
    expect(optionsOf(arcade, 'Opponent')).to.eql([]);
  });

  it('says that its dictionary is missing, and leaves the rest playable', async () => {
    const arcade = await arcadeWith(listUrl('', { status: 404 }));
    await sees(arcade, 'HTTP 404');
    await activate(arcade, 'Play', 'Start');
    expect(await wordInPlay(arcade)).to.equal('owl');
  });
});
