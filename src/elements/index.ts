// The entry `hangman-elements/elements`. The parts come first, so that a tag in the page finds them as it is upgraded.
import './parts/index.js';
import './list-preview/index.js';

export * from './tags/index.js';
