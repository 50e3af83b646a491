import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { activate, announced, fill, sees, WORDS, wordInPlay } from '../../support/arcade.js';
import { all, button, choose, click, focused, one, optionsOf, press, record, textOf, type, until } from '../../support/page.js';

const teamsWith = (words = 'owl', teams = 'Red, Blue, Green') =>
  fixture(html`<hangman-teams .words=${words} teams=${teams}></hangman-teams>`);

const totals = (game) => all(game, '.total').map(({ textContent }) => Number(textContent));
const turn = (game) => textOf(game, '[part~=turn] .name');
const pattern = (game) => one(game, 'hangman-game').state.pattern;

async function begin(game) {
  await activate(game, 'Start');
  return wordInPlay(game);
}

/** Two tags in one page share a store, as tabs do, but get no event for each other's writes. */
const tellTabs = () => dispatchEvent(new Event('storage'));

describe('<hangman-teams>', () => {
  beforeEach(() => localStorage.clear());

  it('passes the turn after a misspelling, and credits the team that spells the word', async () => {
    const game = await teamsWith([{ text: 'owl', hint: 'Hoots' }]);
    game.activity = 'spell';
    await activate(game, 'Start');
    await until(() => focused().matches('.writing input'));
    for (const word of ['oul', 'owl']) {
      await type(word);
      await press('Enter');
    }
    expect(totals(game)).to.eql([0, 6, 0]);
  });

  it('plays from the names to the podium by keyboard, says each turn, and logs nothing', async () => {
    const game = await teamsWith();
    const logged = record(game, 'hangman-result');
    await fill(game, 'team1', '<b>Owls</b>');
    await begin(game);
    await type('o');
    expect(turn(game)).to.equal('<b>Owls</b>');
    expect(announced(game)).to.include('1 point for Red. Your turn, <b>Owls</b>');
    await type('xwl');
    expect(totals(game)).to.eql([5, 0, 1]);
    await activate(game, 'See who won');
    await until(() => focused().textContent === 'Red won!');
    expect(all(game, '[part=place] .name').map(({ textContent }) => textContent)).to.eql(['Red', 'Green', '<b>Owls</b>']);
    expect(logged).to.eql([]);
    await activate(game, 'Play again');
    await until(() => focused().textContent === 'Start a new game? These points will be erased.');
    await activate(game, 'Keep the points');
    expect(all(game, '[part=place]')).to.have.length(3);
    await activate(game, 'Play again', 'Play again');
    await until(() => one(game, '[name=team1]')?.value === '<b>Owls</b>');
  });

  it('offers fair numbers of words and a clock, and refuses a name twice', async () => {
    const game = await teamsWith(WORDS, 'Blue');
    await fill(game, 'team1', 'blue');
    await activate(game, 'Start');
    expect(announced(game)).to.include('Give each team a different name.');
    expect(optionsOf(game, 'Words')).to.eql(['2', '4', '5']);
    await fill(game, 'team1', 'Owls');
    await choose(game, 'Time for a word', '90');
    await begin(game);
    expect(textOf(game, '[part=progress]')).to.equal('1 of 4');
    expect(one(game, 'hangman-game').state.timeLimit).to.equal(90);
  });

  it('skips, finishes and undoes by key, and shares a tie', async () => {
    const game = await teamsWith();
    await begin(game);
    await type('ow1');
    await sees(game, 'The word was owl');
    await type('9');
    await sees(game, 'A tie! Red and Blue win!');
    await press('Backspace');
    await sees(game, 'The word was owl');
    await press('Backspace', 'Backspace');
    expect([pattern(game), turn(game), totals(game)]).to.eql(['o__', 'Blue', [1, 0, 0]]);
    expect(announced(game).join()).to.include('Undone.');
  });

  it('takes letters after a click beside the board, and leaves a field its own keys', async () => {
    const game = await teamsWith();
    await begin(game);
    await click(one(game, '[part=progress]'));
    await type('ox');
    await click(one(game, '[part=undo]'));
    await type('w');
    await click(one(game, '[part=solve] input'));
    await type('19');
    await press('Backspace');
    expect([pattern(game), totals(game), focused().value]).to.eql(['ow_', [1, 1, 0], '1']);
  });

  it('leaves digits to an alphabet that has them', async () => {
    const game = await fixture(html`<hangman-teams words="190" alphabet="0123456789"></hangman-teams>`);
    await begin(game);
    await type('19');
    expect(pattern(game)).to.equal('19_');
  });

  it('comes back after a reload, and still undoes into the word before', async () => {
    const first = await teamsWith(WORDS);
    const word = await begin(first);
    await type(word);
    await activate(first, 'Next word');
    await wordInPlay(first);
    const before = totals(first);
    first.remove();
    const second = await teamsWith(WORDS);
    await until(() => turn(second) === 'Blue');
    expect(totals(second)).to.eql(before);
    await click(one(second, '[part=undo]'));
    await sees(second, `The word was ${word}`);
    await press('Backspace');
    expect(pattern(second)).to.equal(word.replace([...new Set(word)].at(-1), '_'));
  });

  it('takes typing at once after a reload, but takes the focus from nothing else', async () => {
    const first = await teamsWith();
    await begin(first);
    first.remove();
    const second = await teamsWith();
    await wordInPlay(second);
    await type('o');
    expect(pattern(second)).to.equal('o__');
    second.remove();
    const field = await fixture(html`<input />`);
    field.focus();
    const third = await teamsWith();
    await until(() => turn(third) === 'Blue');
    await type('w');
    expect([field.value, pattern(third)]).to.eql(['w', 'o__']);
  });

  it('follows another tab through moves, undo, the podium and a new game', async () => {
    const [other, game] = [await teamsWith(), await teamsWith()];
    const seenThere = async (condition) => {
      tellTabs();
      await until(condition);
    };
    await begin(game);
    await type('ow');
    await seenThere(() => turn(other) === 'Green');
    await press('Backspace');
    await seenThere(() => turn(other) === 'Blue');
    await type('9');
    await seenThere(() => one(other, '[part=podium]'));
    await activate(game, 'Play again', 'Play again');
    await seenThere(() => button(other, 'Start'));
  });

  it('fits six teams, a picture and a clock in 1280 by 720, with a big word', async () => {
    const game = await teamsWith([{ text: 'owl', hint: 'It hunts at night', image: '🦉' }], 'A, B, The Mighty Penguins, D, E, F');
    Object.assign(game, { hints: 'shown', timeLimit: 600 });
    game.style.cssText = 'width: 1280px; --hangman-teams-height: 720px';
    await begin(game);
    expect(game.offsetHeight).to.be.within(690, 720);
    expect(parseFloat(getComputedStyle(one(game, '[part~=slot]')).fontSize)).to.be.above(70);
    await type('owl');
    expect(game.offsetHeight).to.be.within(690, 720);
    await type('9');
    await sees(game, 'The Mighty Penguins won!');
    expect(game.offsetHeight).to.be.within(690, 720);
  });

  it('names a wrong attribute, once', async () => {
    const game = await teamsWith();
    const errors = record(game, 'hangman-error');
    for (const [name, value] of Object.entries({ teams: 'a, b, c, d, e, f, g', lives: '0', rounds: 'many' })) {
      game.setAttribute(name, value);
      await sees(game, `${name}="${value}"`);
      game.removeAttribute(name);
    }
    await until(() => button(game, 'Start'));
    expect(errors).to.have.length(3);
  });
});
