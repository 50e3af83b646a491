import type { Playable } from 'hangman-elements';
import 'hangman-elements/elements';
import type { Move, Reply } from './server.js';

const listeners = new Set<(state: Reply['state']) => void>();
let last: Reply = { id: '', state: { number: 0, results: [], finished: false } };

/** The tag sends one move at a time, and tells the player of one that fails. */
async function send(move: Move): Promise<Reply> {
  const response = await fetch(`games/${last.id}`, { method: 'POST', body: JSON.stringify(move) });
  if (!response.ok) throw new Error(await response.text());
  last = await response.json();
  for (const listener of listeners) listener(last.state);
  return last;
}

const session: Playable = {
  get state() {
    return last.state;
  },
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  guess: (text) => send({ kind: 'guess', text }),
  solve: (text) => send({ kind: 'solve', text }),
  next: () => send({ kind: 'next', text: '' }),
};

for (const view of document.querySelectorAll('hangman-game')) view.session = session;
