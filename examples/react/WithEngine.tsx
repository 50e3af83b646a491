import { HangmanGame, WordList } from 'hangman-elements';
import { useState, useSyncExternalStore, type ReactElement } from 'react';

const list = new WordList(['maple', 'birch', 'cedar']);
const newGame = (): HangmanGame => new HangmanGame(list.next());

export function WithEngine(): ReactElement {
  const [game, setGame] = useState(newGame);
  const round = useSyncExternalStore(game.subscribe, () => game.state);

  return (
    <section aria-label="The engine">
      <h2>The engine</h2>
      <p role="status">
        {[...(round.answer ?? round.pattern)].join(' ')}, lives: {round.lives}, {round.status}
      </p>
      <p>
        {round.keys.map(({ letter, state }) => (
          <button key={letter} disabled={state !== 'unused' || round.status !== 'playing'} onClick={() => game.guess(letter)}>
            {letter}
          </button>
        ))}
      </p>
      <button onClick={() => setGame(newGame())}>New word</button>
    </section>
  );
}
