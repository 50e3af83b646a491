<script setup lang="ts">
import { HangmanGame, WordList } from 'hangman-elements';
import { ref, watchEffect } from 'vue';

const list = new WordList(['maple', 'birch', 'cedar']);
const newGame = (): HangmanGame => new HangmanGame(list.next());

const game = ref(newGame());
const round = ref(game.value.state);
watchEffect((onCleanup) => onCleanup(game.value.subscribe((state) => (round.value = state))));
</script>

<template>
  <section aria-label="The engine">
    <h2>The engine</h2>
    <p role="status">{{ [...(round.answer ?? round.pattern)].join(' ') }}, lives: {{ round.lives }}, {{ round.status }}</p>
    <p>
      <button
        v-for="{ letter, state } in round.keys"
        :key="letter"
        :disabled="state !== 'unused' || round.status !== 'playing'"
        @click="game.guess(letter)"
      >
        {{ letter }}
      </button>
    </p>
    <button @click="game = newGame()">New word</button>
  </section>
</template>
