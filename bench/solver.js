// npm run bench:solver [-- LIST [ROUNDS]]: wins with 6 lives, and time a move, against the usual computer player.
// With a list and no ROUNDS it plays every word, which takes some minutes.
import { HangmanGame, Solver, WordList } from '../dist/index.js';
import { listBytes, shuffled } from './inputs.js';
import { report } from './measure.js';

const LIVES = 6;
const words = shuffled([...WordList.parse(listBytes(process.argv[2]))].map(({ text }) => text.toLowerCase()));
const rounds = Number(process.argv[3] ?? (process.argv[2] ? Infinity : 5000));

/** Filters the list, and takes the letter that most of what is left holds. */
function usualPlayer(list) {
  return {
    suggest({ slots, keys }) {
      const unused = keys.flatMap(({ letter, state }) => (state === 'unused' ? letter : []));
      const fits = new RegExp(`^${slots.map(({ text }) => text?.replace(/\W/g, '\\$&') ?? `[${unused.join('')}]`).join('')}$`);
      const counts = Object.fromEntries(unused.map((letter) => [letter, 0]));
      for (const word of list.filter((word) => word.length === slots.length && fits.test(word)))
        for (const letter of new Set(word)) counts[letter]++;
      return unused.reduce((best, letter) => (counts[letter] > counts[best] ? letter : best));
    },
  };
}

function play(player, secrets) {
  let [won, moves, time, longest] = [0, 0, 0, 0];
  for (const secret of secrets) {
    const game = new HangmanGame(secret, { lives: LIVES });
    for (; game.state.status === 'playing'; moves++) {
      const start = performance.now();
      const letter = player.suggest(game.state);
      const took = performance.now() - start;
      [time, longest] = [time + took, Math.max(longest, took)];
      game.guess(letter);
    }
    won += Number(game.state.status === 'won');
  }
  return { percent: (100 * won) / secrets.length, mean: time / moves, longest, rounds: secrets.length };
}

function compare(name, list, secrets, target) {
  const usual = play(usualPlayer(list), secrets.slice(0, 150));
  const start = performance.now();
  const solver = new Solver(list);
  const learning = performance.now() - start;
  const own = play(solver, secrets);
  report(`${name}: % won`, own.percent, { atLeast: process.argv[2] && target, note: `${own.rounds} rounds` });
  report(`${name}: times faster a move`, usual.mean / own.mean, {
    atLeast: 20,
    note: `${own.mean.toFixed(3)} ms against ${usual.mean.toFixed(1)}`,
  });
  report(`${name}: longest move, ms`, own.longest, { note: `learning took ${learning.toFixed(0)} ms` });
}

// The usual player reads the list in its sorted order, as it would from a file.
const tenth = Math.floor(words.length / 10);
compare('Words in its list', words.toSorted(), words.slice(0, rounds), 94);
compare('A tenth held out', words.slice(tenth).sort(), words.slice(0, Math.min(tenth, rounds)), 68);
