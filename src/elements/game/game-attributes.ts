import { property } from 'lit/decorators.js';
import type { Given } from '../../core/game/types.js';
import { numeric, WordAttributes } from '../shared/word-attributes.js';

/** The attributes of `<hangman-game>`. */
export abstract class GameAttributes extends WordAttributes {
  /** A whole number from 1 to 99. Default 7. */
  @property(numeric) lives?: number | string;

  /** The number of letters: `6`, `4-8` or `6+`. */
  @property({ attribute: 'word-length' }) wordLength?: number | string;

  /** Letters shown from the start: `first`, `last` or `both`. */
  @property() given?: Given;
}
