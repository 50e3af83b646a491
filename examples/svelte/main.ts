// Before the first render, so that Svelte finds the element's properties.
import 'hangman-elements/elements';
import 'hangman-elements/svelte';
import { mount } from 'svelte';
import App from './App.svelte';

const target = document.getElementById('app');
if (!target) throw new Error('The page has no #app.');

mount(App, { target });
