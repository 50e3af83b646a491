import { useState, type ReactElement } from 'react';

const words = [
  { text: 'otter', hint: 'It floats on its back' },
  { text: 'heron', hint: 'It fishes on long legs' },
  { text: 'salamander', hint: 'It can grow a new tail' },
];

export function WithElement(): ReactElement {
  const [isLong, setLong] = useState(false);
  const [result, setResult] = useState('none yet');

  return (
    <section aria-label="The element">
      <h2>The element</h2>
      <label>
        <input type="checkbox" checked={isLong} onChange={({ target }) => setLong(target.checked)} /> Long words
      </label>
      <hangman-game
        words={words}
        wordLength={isLong ? '6+' : '3-5'}
        lives={5}
        picture="flower"
        onhangman-end={({ detail }) => setResult(detail.state.status)}
      />
      <p>Last round: {result}</p>
    </section>
  );
}
