<script lang="ts">
  const words = [
    { text: 'otter', hint: 'It floats on its back' },
    { text: 'heron', hint: 'It fishes on long legs' },
    { text: 'salamander', hint: 'It can grow a new tail' },
  ];
  let isLong = $state(false);
  let result = $state('none yet');
</script>

<section aria-label="The element">
  <h2>The element</h2>
  <label><input type="checkbox" bind:checked={isLong} /> Long words</label>
  <hangman-game
    {words}
    wordLength={isLong ? '6+' : '3-5'}
    lives={5}
    picture="flower"
    onhangman-end={({ detail }) => (result = detail.state.status)}
  ></hangman-game>
  <p>Last round: {result}</p>
</section>
