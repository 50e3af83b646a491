// How well the cheap `difficulty` estimate ranks words, against the misses that they draw in play.
import { Catalogue } from '../dist/core/words/catalogue.js';
import { missEstimator } from '../dist/core/words/difficulty.js';
import { arrayEntries } from '../dist/core/words/entries.js';
import { HangmanGame, Solver, WordList } from '../dist/index.js';
import { shuffled } from './inputs.js';
import { report } from './measure.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Equal values share the middle of their ranks. */
function ranks(values) {
  const sorted = values.toSorted((one, other) => one - other);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

export function spearman(first, second) {
  const [xs, ys] = [first, second].map(ranks).map((values) => values.map((value) => value - (values.length - 1) / 2));
  const product = (one, other) => mean(one.map((value, index) => value * other[index]));
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}

function missesOn(word, solver) {
  const game = new HangmanGame(word, { lives: 99 });
  while (game.state.status === 'playing') game.guess(solver.suggest(game.state));
  return 99 - game.state.lives;
}

/** The player is the solver, knowing `vocabulary`. */
export function benchDifficulty(name, words, vocabulary) {
  const solver = new Solver(vocabulary);
  const catalogue = new Catalogue(arrayEntries(words));
  const sample = shuffled(words).slice(0, 2000);
  const misses = sample.map((word) => missesOn(word, solver));
  const byLength = spearman(
    sample.map(({ length }) => -length),
    misses,
  );
  const estimates = sample.map(missEstimator(catalogue, catalogue.sample()));
  report(`Difficulty, ${name}: rank correlation with misses`, spearman(estimates, misses), {
    note: `length alone: ${byLength.toFixed(2)}`,
  });

  const list = new WordList(words, { seed: 1 });
  const thirds = ['easy', 'medium', 'hard'].map((difficulty) =>
    mean(Array.from({ length: 400 }, () => missesOn(list.next({ difficulty }).text, solver))),
  );
  report(`Difficulty, ${name}: misses on hard, against easy`, thirds[2] / thirds[0], {
    atLeast: 2,
    note: thirds.map((value) => value.toFixed(1)).join(' / '),
  });
}
