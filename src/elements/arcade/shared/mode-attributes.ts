import { property } from 'lit/decorators.js';
import type { WordList } from '../../../core/words/word-list.js';
import type { ScoreStore } from '../../../scores.js';
import { ScreenElement } from './screen-element.js';

/** The attributes that the arcade, the duel and the campaign share. */
export abstract class ModeAttributes extends ScreenElement {
  /** The address of a large word list for the computer player to learn from. The property also takes a `WordList`. */
  @property() dictionary?: string | WordList;

  /** Where results go: any `ScoreStore`. Beats `sheet`. By default the browser's IndexedDB. */
  @property({ attribute: false }) store?: ScoreStore;

  /** The address of a Google Sheet's web app, for a table that a class shares. */
  @property() sheet?: string;

  /** The code that the sheet asks for, if it has one. */
  @property({ attribute: 'class-code' }) classCode?: string;

  /** Keeps this page's players and results apart from others on the same site. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
}
