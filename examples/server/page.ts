import 'hangman-elements/elements';
import type { Move, Moved, Started } from './protocol.js';

const view = document.querySelector('hangman-game') ?? missing('hangman-game');
const problem = document.querySelector('#problem') ?? missing('#problem');
let id = '';
let queue = Promise.resolve();

function missing(selector: string): never {
  throw new Error(`The page has no ${selector}.`);
}

/** One request at a time: sent side by side, a fast typist's moves could overtake each other. */
function enqueue(task: () => Promise<void>, failure: string): void {
  queue = queue.then(task).catch(() => {
    problem.textContent = failure;
  });
}

async function read<Reply>(response: Response): Promise<Reply> {
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function start(): Promise<void> {
  const started = await read<Started>(await fetch('games', { method: 'POST' }));
  id = started.id;
  // Through `null`, so that nothing said about the last round stays on show.
  view.state = null;
  view.state = started.state;
  problem.textContent = '';
}

async function play(gameId: string, move: Move): Promise<void> {
  // Typed ahead for a round that has ended since.
  if (gameId !== id || view.state?.status !== 'playing') return;
  const response = await fetch(`games/${id}`, { method: 'POST', body: JSON.stringify(move) });
  if (response.status === 404) {
    await start();
    problem.textContent = 'The server no longer had that round. Here is a new word.';
    return;
  }
  const { state, outcome } = await read<Moved>(response);
  view.state = state;
  view.report(outcome, move.text);
  problem.textContent = '';
}

function requestMove(move: Move): void {
  const gameId = id;
  enqueue(() => play(gameId, move), `The server did not answer "${move.text}". Try it again.`);
}

function requestRound(): void {
  enqueue(start, 'The server did not start a round. Reload the page to try again.');
}

view.state = null;
view.addEventListener('hangman-key', ({ detail }) => requestMove({ kind: 'guess', text: detail.letter }));
view.addEventListener('hangman-solve', ({ detail }) => requestMove({ kind: 'solve', text: detail.text }));
view.addEventListener('hangman-again', requestRound);
requestRound();
