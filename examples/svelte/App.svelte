<script lang="ts">
  import WithElement from './WithElement.svelte';
  import WithEngine from './WithEngine.svelte';
</script>

<h1>Hangman in Svelte</h1>
<WithElement />
<WithEngine />
