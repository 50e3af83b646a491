import { lateText } from '../../../locales/en/late-text.js';
import { define } from '../../shared/define.js';
import { provideParts } from '../../shared/parts.js';
import { HangmanListPreviewElement } from '../list-preview-element.js';

export { HangmanListPreviewElement };

// The tag also works with no game in the page.
provideParts({ lateText });
define('hangman-list-preview', HangmanListPreviewElement);

declare global {
  interface HTMLElementTagNameMap {
    'hangman-list-preview': HangmanListPreviewElement;
  }
}
