// One round in a terminal: npm run terminal -- [LIST]
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { HangmanGame, WordList, type GameState, type Outcome } from 'hangman-elements';

const REPLIES: Record<Outcome, string> = {
  hit: 'Yes.',
  miss: 'No.',
  repeat: 'You tried that.',
  invalid: 'Type one letter, or the whole word.',
  over: 'The round is over.',
};

function describe({ status, pattern, lives, guesses, answer }: GameState): string {
  if (status !== 'playing') return `You ${status}. The word was ${answer}.`;
  const misses = guesses.filter(({ outcome }) => outcome === 'miss').map(({ text }) => text);
  return `${[...pattern].join(' ')}   lives: ${lives}   misses: ${misses.join(' ') || 'none'}`;
}

async function play(file: string | URL): Promise<void> {
  const game = await HangmanGame.from(WordList.parse(await readFile(file)));
  if (game.state.hint) console.log(`Hint: ${game.state.hint}`);
  console.log(`${REPLIES.invalid}\n${describe(game.state)}`);

  const lines = createInterface({ input: process.stdin });
  for await (const line of lines) {
    const text = line.trim().normalize();
    const { outcome, state } = [...text].length === 1 ? game.guess(text) : game.solve(text);
    console.log(REPLIES[outcome]);
    if (state.status !== 'playing') break;
    console.log(describe(state));
  }
  lines.close();
  // The input may have ended before the round did. After a win or a loss this changes nothing.
  game.giveUp();
  console.log(describe(game.state));
}

try {
  await play(process.argv[2] ?? new URL(import.meta.resolve('hangman-elements/packs/en.csv')));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
