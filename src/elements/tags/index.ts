import { HangmanGameElement } from '../game/game-element.js';
import { HangmanHealthElement } from '../health/health-element.js';
import { HangmanKeyboardElement } from '../keyboard/keyboard-element.js';
import { define } from '../shared/define.js';
import { HangmanWordElement } from '../word/word-element.js';

export type * from '../types.js';
export { registerLocale, type InterfaceText } from '../text/translate.js';
export { HangmanGameElement, HangmanHealthElement, HangmanKeyboardElement, HangmanWordElement };

// The game comes first, so that it is there to answer when a panel inside it is upgraded.
define('hangman-game', HangmanGameElement);
define('hangman-health', HangmanHealthElement);
define('hangman-word', HangmanWordElement);
define('hangman-keyboard', HangmanKeyboardElement);

declare global {
  interface HTMLElementTagNameMap {
    'hangman-game': HangmanGameElement;
    'hangman-health': HangmanHealthElement;
    'hangman-word': HangmanWordElement;
    'hangman-keyboard': HangmanKeyboardElement;
  }
}
