<script setup lang="ts">
import { ref } from 'vue';

const words = [
  { text: 'otter', hint: 'It floats on its back' },
  { text: 'heron', hint: 'It fishes on long legs' },
  { text: 'salamander', hint: 'It can grow a new tail' },
];
const isLong = ref(false);
const result = ref('none yet');
</script>

<template>
  <section aria-label="The element">
    <h2>The element</h2>
    <label><input v-model="isLong" type="checkbox" /> Long words</label>
    <hangman-game
      :words="words"
      :wordLength="isLong ? '6+' : '3-5'"
      :lives="5"
      picture="flower"
      @hangman-end="({ detail }) => (result = detail.state.status)"
    />
    <p>Last round: {{ result }}</p>
  </section>
</template>
