import { define } from '../shared/define.js';
import { HangmanListPreviewElement } from './list-preview-element.js';

export { HangmanListPreviewElement };

define('hangman-list-preview', HangmanListPreviewElement);

declare global {
  interface HTMLElementTagNameMap {
    'hangman-list-preview': HangmanListPreviewElement;
  }
}
