import type { HangmanError } from '../../core/errors.js';
import type { Word } from '../../core/word.js';
import type { ColumnChoice, ColumnLayout, Role } from '../../core/words/reading.js';
import type { ListWarning } from '../../core/words/warning.js';
import { WordList, type ParseOptions } from '../../core/words/word-list.js';
import { asHangmanError } from '../text/describe-error.js';
import { offerEncodings, type EncodingOffer } from './encodings.js';
import type { ReadingChoice } from './other-readings.js';
import { isAsWritten, otherReadings, swapped, type Content } from './readings.js';

const isWhole = (word: Word): boolean => !Object.values(word).join().includes('\ufffd');

const wordColumn = ({ layout }: WordList): number => layout.findIndex(({ role }) => role === 'word');

/** The language that the file names for these words. One that was asked for counts only where it picked their column. */
function namedLocale(list: WordList, content: Content, options: ParseOptions): string | undefined {
  if (!options.locale) return list.locale;
  try {
    const unasked = WordList.parse(content, { ...options, locale: undefined });
    return wordColumn(unasked) === wordColumn(list) ? unasked.locale : list.locale;
  } catch {
    return list.locale;
  }
}

/** A list that is being looked over: how it reads now, and the ways to correct that. */
export class Draft {
  words: Word[] = [];
  locale?: string;
  warnings: readonly ListWarning[] = [];
  columns: readonly ColumnLayout[] = [];
  /** The suggestion that was taken. Empty for the list as it is written. */
  reading: ParseOptions;
  choices: readonly ReadingChoice[] = [];
  error?: HangmanError;
  /** Present if the text is garbled. Empty if no encoding mends it. */
  offers?: EncodingOffer[];
  /** Whether garbled text still waits for an answer. */
  isAsking = false;
  readonly #content: Content;
  readonly #options: ParseOptions;
  #encoding?: string;
  #hasOwnRoles = false;
  #isSwapped = false;

  constructor(content: Content, options: ParseOptions, reading: ParseOptions = {}) {
    this.#content = content;
    this.#options = options;
    this.reading = reading;
    this.#read();
    this.#suggest();
    if (this.isAsking) this.offers = typeof content === 'string' ? [] : offerEncodings(content);
  }

  get canSwap(): boolean {
    return this.#isSwapped || this.columns.some(({ role }) => role === 'hint') || this.words.some(({ hint }) => hint);
  }

  /** Without an encoding, the garbled words are left out. */
  answer(encoding?: string): void {
    this.#encoding = encoding;
    this.#hasOwnRoles = false;
    this.#read();
    this.#suggest();
    this.isAsking = false;
  }

  /** Each reading has columns of its own, so corrections to the last one's are dropped. */
  choose(reading: ParseOptions): void {
    this.reading = reading;
    this.columns = [];
    this.#hasOwnRoles = this.#isSwapped = false;
    this.#read();
  }

  /** The column that had the role takes this column's old one. */
  setRole(index: number, role: Role | undefined): void {
    const old = this.columns[index]?.role;
    this.columns = this.columns.map((column, place) => {
      if (place === index) return { ...column, role };
      return role && column.role === role ? { ...column, role: old } : column;
    });
    this.#hasOwnRoles = true;
    this.#read();
  }

  swap(): void {
    const hint = this.columns.findIndex(({ role }) => role === 'hint');
    if (hint >= 0) return this.setRole(hint, 'word');
    this.#isSwapped = !this.#isSwapped;
    this.#read();
  }

  /** A header's text also tells the reader that there is a header, so it is used where it names one column alone. */
  get #choice(): Partial<ColumnChoice> {
    const choice: Partial<Record<Role, string | number>> = {};
    this.columns.forEach(({ header, role }, index) => {
      const isUnique = this.columns.filter((column) => column.header === header).length === 1;
      if (role) choice[role] = header && isUnique ? header : index + 1;
    });
    return choice;
  }

  get #decoding(): ParseOptions {
    return { ...this.#options, encoding: this.#encoding ?? this.#options.encoding };
  }

  /** A file that cannot be opened has no other reading, unlike one in which no word was found. */
  #suggest(): void {
    const isOpen = !this.error || this.error.code === 'empty-list' || !isAsWritten(this.reading);
    this.choices = (isOpen ? otherReadings.readingChoices?.(this.#content, this.#decoding, this.reading) : undefined) ?? [];
  }

  #read(): void {
    this.words = [];
    this.warnings = [];
    this.error = undefined;
    const { word, ...others } = this.#choice;
    if (this.#hasOwnRoles && !word) return;
    try {
      const columns = this.#hasOwnRoles && word ? { word, ...others } : this.reading.columns;
      this.#take({ ...this.#decoding, ...this.reading, columns });
    } catch (cause) {
      const error = asHangmanError(cause);
      if (error.details.reason === 'encoding') this.#ask();
      else this.error = error;
    }
  }

  #take(options: ParseOptions): void {
    const list = WordList.parse(this.#content, options);
    if (list.garbled) this.#ask();
    if (!this.#hasOwnRoles) this.columns = list.layout;
    const played = this.#isSwapped ? new WordList([...list].map(swapped), this.#options) : list;
    this.words = [...played].filter(isWhole);
    this.locale = this.#isSwapped ? undefined : namedLocale(list, this.#content, options);
    this.warnings = played === list ? list.warnings : [...list.warnings, ...played.warnings];
  }

  #ask(): void {
    if (!this.offers) this.isAsking = true;
  }
}
