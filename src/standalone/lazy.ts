// The entry of dist/lazy/hangman.js: the tags of `hangman-elements/elements`, with every language on offer.
import './offer-languages.js';

export * from '../elements/index.js';
