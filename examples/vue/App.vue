<script setup lang="ts">
import WithElement from './WithElement.vue';
import WithEngine from './WithEngine.vue';
</script>

<template>
  <h1>Hangman in Vue</h1>
  <WithElement />
  <WithEngine />
</template>
