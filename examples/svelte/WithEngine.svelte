<script lang="ts">
  import { HangmanGame, WordList } from 'hangman-elements';

  const list = new WordList(['maple', 'birch', 'cedar']);
  const newGame = (): HangmanGame => new HangmanGame(list.next());

  // A game is a store as it is: `$game` is its state.
  let game = $state.raw(newGame());
</script>

<section aria-label="The engine">
  <h2>The engine</h2>
  <p role="status">{[...($game.answer ?? $game.pattern)].join(' ')}, lives: {$game.lives}, {$game.status}</p>
  <p>
    {#each $game.keys as { letter, state } (letter)}
      <button disabled={state !== 'unused' || $game.status !== 'playing'} onclick={() => game.guess(letter)}>{letter}</button>
    {/each}
  </p>
  <button onclick={() => (game = newGame())}>New word</button>
</section>
