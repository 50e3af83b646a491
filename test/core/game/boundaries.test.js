// Rules that only show at an exact boundary, which random play does not reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

for (const [timeLimit, lastMoment] of [
  [5, 4999],
  [0.0025, 2],
]) {
  test(`a move that is let in just before a limit of ${timeLimit} s is saved before it, and replays`, () => {
    for (const move of [(game) => game.guess('a'), (game) => game.solve('a')]) {
      const readings = [];
      const game = new HangmanGame('a', { timeLimit, now: () => (readings.length > 1 ? readings.shift() : (readings[0] ?? 0)) });
      // The limit passes between the check of the time and the record of the move.
      readings.push(1, 60_000);
      assert.equal(move(game).outcome, 'hit');
      assert.equal(game.state.guesses[0].at, lastMoment);
      assert.equal(HangmanGame.restore(viaJson(game.save())).state.status, 'won');
    }
  });
}

test('a move in good time keeps its own time, with a limit or without', () => {
  for (const timeLimit of [5, undefined]) {
    let time = 0;
    const game = new HangmanGame('owl', { timeLimit, now: () => time });
    time = 1234;
    assert.equal(game.guess('o').state.guesses[0].at, 1234);
  }
});

for (const reveals of [0, 2]) {
  function started() {
    const session = new Session(new WordList(['badger']));
    return { session, game: session.start({ word: 'badger', reveals }) };
  }

  test(`a round that opens with ${reveals} given letters is left for nothing until the player moves`, () => {
    const { session, game } = started();
    assert.deepEqual([game.state.guesses.length, session.atStake], [reveals, undefined]);
    session.leave();
    assert.deepEqual([session.game, session.state.results], [undefined, []]);
  });

  test(`after ${reveals} given letters, one move puts the round at stake, and leaving loses it`, () => {
    const { session, game } = started();
    game.guess('z');
    assert.equal(session.atStake, 'round');
    session.leave();
    assert.deepEqual([game.state.lostBy, session.state.results.length], ['giving-up', 1]);
  });

  test(`after ${reveals} given letters, a round that is over is no longer at stake`, () => {
    const { session, game } = started();
    game.solve('badger');
    assert.deepEqual([game.state.status, session.atStake], ['won', undefined]);
  });
}

test('a session with no round has nothing at stake', () => {
  assert.equal(new Session(new WordList(['badger'])).atStake, undefined);
});
