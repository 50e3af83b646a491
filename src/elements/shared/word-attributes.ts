import { LitElement, type PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import type { Accents } from '../../core/game/types.js';
import type { Alphabet, Word, WordSource } from '../../core/word.js';
import type { FormatOption } from '../../core/words/reading.js';
import type { ParseOptions } from '../../core/words/word-list.js';
import type { KeyboardLayout, Picture } from './board.js';

export type Hints = 'button' | 'shown' | 'none';

/** A framework may pass a new but equal array on every render, which is no new list. */
const byContent: PropertyDeclaration = {
  hasChanged: (value: unknown, old: unknown): boolean => value !== old && JSON.stringify(value) !== JSON.stringify(old),
};

/** A number where the attribute holds one. Other text stays, so that an error can quote it. */
export const numeric: PropertyDeclaration = {
  converter: (value: string | null): number | string | undefined =>
    value && /^\d+$/.test(value) ? Number(value) : (value ?? undefined),
};

/** The attributes for words, language and look that every game tag takes. */
export abstract class WordAttributes extends LitElement {
  /** The address of a word list. */
  @property() src?: string;

  /** The list itself, split at commas and line ends. The property takes an array too. Beats `src`. */
  @property(byContent) words?: string | readonly (string | Word)[];

  /** Any `WordSource`. Beats `words` and `src`. */
  @property({ attribute: false }) source?: WordSource;

  /** How to read `src`, such as `lines` or `table`. By default its content decides. */
  @property() format?: FormatOption;

  /** What stands between a word and its hint in `src`: a mark such as `=`, or `tab`, `space`, `script` or `none`. */
  @property() separator?: string;

  /** The number of the line of `src` where the words start. `1` says that there is no title or header. */
  @property({ converter: numeric.converter, attribute: 'first-line' }) firstLine?: number | string;

  /** Which unmarked lines of `src` are categories: `capitals`, `blocks`, `unindented` or `alone`. */
  @property() headings?: ParseOptions['headings'];

  /** Reads the words of `src` or `words` as a textbook's notation, such as `petit(e)` or `der Hund (-e)`. */
  @property({ type: Boolean }) notation?: boolean | string;

  /** The encoding of `src`, such as `windows-1252`. Default UTF-8. */
  @property() encoding?: string;

  /** Which columns of `src` to read, by header or by number from 1: `word: Inglés, hint: 1`. The property takes an object too. */
  @property(byContent) columns?: string | ParseOptions['columns'];

  /** Where the packs are, as `packs/{lang}.csv`. Used when no list is given, and when the player changes language. */
  @property() packs?: string;

  /** The words' language, which decides the keys and picks that language's column. By default the list's own, else `lang`. */
  @property({ attribute: 'words-lang' }) wordsLang?: string;

  /** Custom keys, as a string of letters. The property takes an array too. */
  @property(byContent) alphabet?: Alphabet;

  /** The same seed and list give the same words. */
  @property() seed?: string | number;

  /** `gallows` (default), `flower`, `snowman`, `balloons`, `rocket` or `none`. */
  @property() picture?: Picture;

  /** When the hint and the picture show: behind a `button` (default), `shown` from the start, or `none` until the end. */
  @property() hints?: Hints;

  /** How many letters a player may ask for in a round. Default 0. */
  @property(numeric) reveals?: number | string;

  /** `end` says the word once the round is over. `start` says it first, as dictation. */
  @property() speak?: 'start' | 'end';

  /** Sound effects, with a mute button. */
  @property({ type: Boolean }) sounds?: boolean | string;

  /** The seconds that a round may take. */
  @property({ converter: numeric.converter, attribute: 'time-limit' }) timeLimit?: number | string;

  /** `strict` gives each accented letter of the language its own key. */
  @property() accents?: Accents;

  /** `alphabet` (default), or `typing` for the language's usual layout. */
  @property() keyboard?: KeyboardLayout;

  /** `focus` (default): typing counts while the focus is inside. `page`: anywhere outside a text field. */
  @property({ attribute: 'key-scope' }) keyScope?: 'focus' | 'page';
}
