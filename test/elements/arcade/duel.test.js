import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import { MemoryStore } from '../../../src/scores.ts';
import { activate, announced, fill, sees, wordInPlay } from '../../support/arcade.js';
import { button, record, textOf, type, until } from '../../support/page.js';

const duelWith = (words = 'owl', players = 'Ada, Bo') =>
  fixture(html`<hangman-duel words=${words} .players=${players} lives="2" .store=${new MemoryStore()}></hangman-duel>`);

async function begin(duel, letters = '') {
  await activate(duel, 'Start');
  await wordInPlay(duel);
  if (letters) await type(letters);
}

describe('<hangman-duel>', () => {
  beforeEach(() => localStorage.clear());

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

  it('credits a signed-in player on the second side', async () => {
    const duel = await duelWith('owl', [{ id: 'ada', name: 'Ada' }]);
    const logged = record(duel, 'hangman-result');
    await fill(duel, 'name0', 'Bo');
    await fill(duel, 'name1', 'ada');
    await begin(duel, 'xoz');
    expect(logged.map(({ result }) => [result.name, result.playerId, result.outcome])).to.eql([
      ['Bo', undefined, 'lost'],
      ['Ada', 'ada', 'won'],
    ]);
  });

  it('refuses one name for both players, in any letter case', async () => {
    const duel = await duelWith('owl', 'Ada, ADA');
    await activate(duel, 'Start');
    await sees(duel, 'different names');
    expect(duel.duel).to.equal(undefined);
  });

  it('logs a begun duel that is left as lost, and an untouched one not at all', async () => {
    const duel = await duelWith();
    const logged = record(duel, 'hangman-result');
    await begin(duel);
    expect(duel.session.atStake).to.equal(undefined);
    duel.leave();
    await begin(duel, 'o');
    expect([duel.session.atStake, logged]).to.eql(['round', []]);
    duel.leave();
    await until(() => button(duel, 'Start'));
    expect(logged.map(({ result }) => result.outcome)).to.eql(['lost', 'lost']);
  });

  it('resumes in a new tag with the same words, and in no other', async () => {
    const first = await duelWith();
    await begin(first, 'x');
    first.remove();
    const other = await duelWith('hare');
    await until(() => button(other, 'Start'));
    const again = await duelWith();
    await sees(again, 'Your turn, Bo');
    expect(again.duel.state.players.map(({ lives }) => lives)).to.eql([1, 2]);
  });

  it('names lives that no duel can have', async () => {
    const duel = await duelWith();
    const errors = record(duel, 'hangman-error');
    duel.lives = 51;
    await activate(duel, 'Start');
    await sees(duel, 'lives="51"');
    expect(errors.map(({ error }) => error.code)).to.eql(['invalid-option']);
  });
});
