// The entry `hangman-elements/lazy`, and of dist/lazy: the tags, which fetch each part and language when it is first needed.
import './offer-parts.js';

export * from '../elements/tags/index.js';
