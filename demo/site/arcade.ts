// The arcade's page. It runs before hangman-arcade.js, so that the arcade starts in the front page's language and scene.
import { playerLanguage } from './language.js';
import { chosenPicture } from './scene-picker.js';
import { gameMemory } from './storage.js';

const arcade = document.querySelector('hangman-arcade');
const { settings } = gameMemory('arcade/');

// A choice in the arcade's own settings lasts only while the attribute that it was made over stays the same.
arcade?.setAttribute('lang', settings?.lang?.over ?? playerLanguage());
arcade?.setAttribute('picture', settings?.picture?.over ?? chosenPicture());
