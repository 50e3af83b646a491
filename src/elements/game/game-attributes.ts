import { property } from 'lit/decorators.js';
import type { Activity, GameOptions, Given } from '../../core/game/types.js';
import type { Playable } from '../../core/modes/playable.js';
import type { Difficulty } from '../../core/word.js';
import { numeric, WordAttributes } from '../shared/word-attributes.js';

/** The attributes of `<hangman-game>`. */
export abstract class GameAttributes extends WordAttributes {
  /** `guess` (default) letters in any order, `spell` the whole word, or place its shuffled `tiles`. */
  @property() activity?: Activity;

  /** With `strict`, capitals count in `spell`. */
  @property() capitals?: GameOptions['capitals'];

  /** A whole number from 1 to 99. Default 7. */
  @property(numeric) lives?: number | string;

  /** The number of letters: `6`, `4-8` or `6+`. */
  @property({ attribute: 'word-length' }) wordLength?: number | string;

  /** Letters shown from the start: `first`, `last` or `both`. */
  @property() given?: Given;

  /** Only words of this category. */
  @property() category?: string;

  /** The list's `easy`, `medium` or `hard` third. */
  @property() difficulty?: Difficulty;

  /** Play this many words, or `all` of them once, and then show a summary. */
  @property(numeric) rounds?: number | string;

  /** One word for each local date, the same for everyone. With `storage-key`, a reload keeps it. */
  @property({ type: Boolean }) daily?: boolean | string;

  /** Lets the player change the settings and the list. */
  @property({ type: Boolean }) controls?: boolean | string;

  /** A `Session`, or any other `Playable`, to play in place of the one that the attributes describe. */
  @property({ attribute: false }) session?: Playable;

  /** The name under which settings, totals and the round in progress are kept. Without it nothing is stored. */
  @property({ attribute: 'storage-key' }) storageKey?: string;
}
