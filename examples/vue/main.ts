// Before the first render: Vue sets a property only on an element that is already defined.
import 'hangman-elements/elements';
import 'hangman-elements/vue';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('#app');
