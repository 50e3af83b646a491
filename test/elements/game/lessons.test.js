import { expect, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { listRequest } from '../../../src/elements/shared/list-request.ts';
import { LAZY_TEXT } from '../../../src/locales/bundled/lazy.ts';
import '../../../src/locales/he/index.ts';
import '../../../src/locales/es/index.ts';
import {
  all,
  button,
  choose,
  click,
  focused,
  listUrl,
  lose,
  mount,
  one,
  optionsOf,
  press,
  record,
  spoken,
  textOf,
  type,
  until,
  win,
} from '../../support/page.js';

const ZOO = listUrl('word,hint,category\nowl,Hoots,Birds\neagle,,Birds\nelk,,Deer');
const answer = (game) => game.game?.save().word.text;

describe('clues', () => {
  it('show the category, and the hint on request', async () => {
    const game = await mount(html`<hangman-game src=${ZOO} category="birds" word-length="3"></hangman-game>`);
    expect([textOf(game, '[part=category]'), textOf(game, '[part=hint]')]).to.eql(['Birds', '']);
    await click(button(game, 'Hint'));
    await win(game);
    expect([textOf(game, '[part=category]'), textOf(game, '[part=hint]')]).to.eql(['Birds', 'Hoots']);
    game.wordLength = 5;
    await game.newRound();
    expect(button(game, 'Hint')).to.equal(undefined);
  });
});

describe('rounds', () => {
  it('count up to a summary, whose missed words can be practised', async () => {
    const game = await mount('<hangman-game words="owl, fox, elk" rounds="all" lives="1"></hangman-game>');
    const finishes = record(game, 'hangman-finish');
    const seen = [];
    for (const play of [win, lose, win]) {
      if (seen.length) await press('Enter');
      seen.push([textOf(game, '[part=progress]'), await play(game)]);
    }
    expect(seen.map(([progress]) => progress)).to.eql(['1 of 3', '2 of 3', '3 of 3']);
    expect([textOf(game, '[part=summary] ul'), focused().part.value]).to.eql([seen[1][1], 'practise']);
    expect(spoken(game)).to.contain('Won: 2 of 3');
    expect(textOf(game, '[part=summary] p')).to.equal('Missed words');
    await press('Enter');
    expect([textOf(game, '[part=progress]'), await win(game)]).to.eql(['1 of 1', seen[1][1]]);
    const brief = ({ results, ...counts }) => ({
      ...counts,
      results: results.map(({ text, won, misses }) => [text, won, misses]),
    });
    const [first, second, third] = seen.map(([, word]) => word);
    expect(finishes.map(brief)).to.eql([
      {
        won: 2,
        played: 3,
        results: [
          [first, true, 0],
          [second, false, 1],
          [third, true, 0],
        ],
      },
      { won: 1, played: 1, practice: true, results: [[second, true, 0]] },
    ]);
    await press('Enter');
    expect(textOf(game, '[part=progress]')).to.equal('1 of 3');
  });

  it('go on where they were after Quit', async () => {
    const game = await mount('<hangman-game words="owl, fox" rounds="2"></hangman-game>');
    await win(game);
    await click(button(game, 'Quit'));
    await click(button(game, 'Keep playing'));
    expect(textOf(game, '[part=progress]')).to.equal('2 of 2');
  });
});

describe('languages', () => {
  it('follow the page, right to left where due, without a new round', async () => {
    const game = await mount('<div lang="es-MX"><hangman-game words="owl"></hangman-game></div>');
    const round = game.game;
    expect(textOf(game, '.meter')).to.contain('7 vidas');
    game.parentNode.lang = 'he';
    await nextFrame();
    expect([getComputedStyle(one(game, '.game')).direction, getComputedStyle(one(game, '.phrase')).direction]).to.eql([
      'rtl',
      'ltr',
    ]);
    expect(game.game).to.equal(round);
  });

  it('fall back to English text, with their own keys', async () => {
    const game = await mount('<hangman-game lang="da" words="øl"></hangman-game>');
    expect([textOf(game, '[part=message]'), game.state.keys.length]).to.eql(['Pick a letter.', 29]);
  });

  it('have their typing layout', async () => {
    const game = await mount('<hangman-game words="chat" words-lang="fr" keyboard="typing"></hangman-game>');
    expect(
      all(game, '[part~=key]')
        .map(({ value }) => value)
        .join(''),
    ).to.equal('azertyuiopqsdfghjklmwxcvbn');
  });

  it('pick their pack, or the English one', async () => {
    const packOf = async (lang) =>
      (await mount(`<hangman-game lang="${lang}" packs="/packs/{lang}.csv"></hangman-game>`)).state.locale;
    expect([await packOf('uk-UA'), await packOf('da')]).to.eql(['uk', 'en']);
  });

  it('are told when their pack fails to load, and get no English in its place', async () => {
    for (const lang of Object.keys(LAZY_TEXT)) expect(listRequest({ packs: '{lang}' }, { page: lang }).otherSrc).to.equal(lang);
    for (const [lang, status] of Object.entries({ uk: 404, da: 503 })) {
      const game = await mount(`<hangman-game lang="${lang}" packs="/list?status=${status}&{lang}"></hangman-game>`);
      await until(() => textOf(game, '[part=error]').includes(`&${lang} (HTTP ${status})`));
    }
  });
});

describe('controls', () => {
  async function open(markup) {
    const game = await mount(markup);
    await click(button(game, 'Settings'));
    return game;
  }

  it('offer only choices that have words, and keep the focus', async () => {
    const game = await open(html`<hangman-game src=${ZOO} controls></hangman-game>`);
    expect([optionsOf(game, 'Word length'), optionsOf(game, 'Category')]).to.eql([
      ['', '3', '5'],
      ['', 'Birds', 'Deer'],
    ]);
    await choose(game, 'Lives', '5');
    await choose(game, 'Word length', '5');
    expect([answer(game), game.state.lives, optionsOf(game, 'Category'), focused().localName]).to.eql([
      'eagle',
      5,
      ['', 'Birds'],
      'select',
    ]);
  });

  it('ask before a change ends a round that was begun, and then count it as lost', async () => {
    const game = await open('<hangman-game words="owl" controls></hangman-game>');
    const ends = record(game, 'hangman-end');
    game.focus();
    await type('z');
    await choose(game, 'Lives', '5');
    expect([textOf(game, '#question'), game.state.lives]).to.eql(['Leave now? This round will be lost.', 6]);
    await click(button(game, 'Keep playing'));
    expect([one(game, 'select:has([value="12"])').value, game.state.lives, ends.length]).to.eql(['7', 6, 0]);
    await choose(game, 'Lives', '4');
    await click(button(game, 'Leave'));
    expect([game.state.lives, ends.map(({ state }) => state.status)]).to.eql([4, ['lost']]);
    await win(game);
    expect(textOf(game, '[part=totals]')).to.contain('Won: 1 of 2');
  });

  it('ask before a change starts a lesson again', async () => {
    const game = await open('<hangman-game words="owl, fox" rounds="2" controls></hangman-game>');
    await win(game);
    await choose(game, 'Lives', '6');
    expect([textOf(game, '#question'), game.state.status]).to.eql(['Leave now? Your progress so far will be lost.', 'won']);
  });

  it('switch the pack with the language, dropping a category that it lacks', async () => {
    const game = await open('<hangman-game packs="/packs/{lang}.csv" category="Animals" controls></hangman-game>');
    await choose(game, 'Language', 'es');
    await until(() => game.state?.locale === 'es');
    expect(textOf(game, '.meter')).to.contain('vidas');
  });

  it('switch the text alone where there are no packs', async () => {
    const game = await open('<hangman-game words="owl" controls></hangman-game>');
    const round = game.game;
    await choose(game, 'Language', 'es');
    expect([textOf(game, '.meter').includes('vidas'), game.game]).to.eql([true, round]);
  });
});

describe('a large list', () => {
  it('has its settings and its length once it is read', async () => {
    const words = Array.from({ length: 40_000 }, (_, index) => ({
      text: `x${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
      category: `Topic ${index % 50}`,
    }));
    const game = await mount(html`<hangman-game .words=${words} controls></hangman-game>`);
    await click(button(game, 'Settings'));
    await until(() => optionsOf(game, 'Category').length === 51);
    expect([optionsOf(game, 'Word length'), one(game, '[part=settings] progress')]).to.eql([['', '2', '3', '4', '5'], undefined]);
    game.rounds = 'all';
    await until(() => textOf(game, '[part=progress]') === '1 of 40000');
  });
});
