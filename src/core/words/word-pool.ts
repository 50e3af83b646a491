import { checkLocale, invalidOption } from '../checks.js';
import { HAN_ADVICE, HangmanError } from '../errors.js';
import { hasKeyedLetter } from '../game/keyboard.js';
import type { Alphabet, Difficulty, Word, WordQuery, WordSource } from '../word.js';
import { hash, type Seed } from '../random.js';
import { finish, type Work } from '../slices.js';
import type { Card } from '../game/card.js';
import { BATCH, Catalogue, ENCODING_ADVICE, firstHanWord } from './catalogue.js';
import { Dealer } from './dealer.js';
import { difficultyGrader } from './difficulty.js';
import { arrayEntries } from './entries.js';
import { noMatch, toFilter, type Filter } from '../game/query.js';
import type { ColumnLayout, ListFormat, Reading, ReadingOptions } from './reading.js';
import type { ListWarning } from './warning.js';

export interface ListOptions {
  /** The words' language. It beats the one that a file names, and picks the column in that language. */
  readonly locale?: string;
  readonly alphabet?: Alphabet;
  /** The same seed and list give the same words in the same order. */
  readonly seed?: Seed;
}

export interface ParseOptions extends ListOptions, ReadingOptions {
  /** For bytes with no byte order mark. Default UTF-8. */
  readonly encoding?: string;
  /** The largest file that is read. Default 128 MiB. */
  readonly maxBytes?: number;
}

/** @internal How `parse` hands a file to the constructor, whose public signature takes words only. */
export class ParsedFile {
  constructor(
    readonly text: string,
    readonly reading: Reading,
  ) {}
}

/** All of a `WordList` but its readers, so that code which only plays words need not load them. */
export class WordPool implements WordSource, Iterable<Word> {
  readonly locale?: string;
  readonly alphabet?: Alphabet;
  /** How the file was read; `'array'` for words given to the constructor. */
  readonly format: ListFormat | 'array';
  /** @internal Whether some of the file could not be decoded. Known without checking every entry. */
  readonly garbled: boolean;
  /** @internal The file's columns in order, as they were read. Empty where it has none to choose from. */
  readonly layout: readonly ColumnLayout[];

  readonly #catalogue: Catalogue;
  readonly #dealer: Dealer;
  readonly #readerWarnings: readonly ListWarning[];
  #grade?: (card: Card) => Difficulty;
  #fingerprint?: number;
  readonly #counts = new Map<string, number>();
  readonly #seed?: Seed;
  readonly #contents: () => string;

  constructor(words: Iterable<string | Word>, options?: ListOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- kept apart so that it stays out of the public types
  constructor(file: ParsedFile, options?: ListOptions);
  constructor(input: Iterable<string | Word> | ParsedFile, options: ListOptions = {}) {
    const isFile = input instanceof ParsedFile;
    const reading: Reading<ListFormat | 'array'> = isFile
      ? input.reading
      : { format: 'array', entries: arrayEntries(copyWords(input)) };
    const locale = options.locale ?? reading.locale;
    this.locale = locale === undefined ? undefined : checkLocale(locale);
    this.alphabet = options.alphabet;
    this.format = reading.format;
    this.garbled = isFile && input.text.includes('\ufffd');
    this.layout = reading.layout ?? [];
    this.#seed = options.seed;
    this.#contents = (): string => (isFile ? input.text : JSON.stringify([...this]));
    this.#readerWarnings = reading.warnings ?? [];
    this.#catalogue = new Catalogue(reading.entries, this.locale, this.alphabet);
    this.#dealer = new Dealer(this.#catalogue, options.seed);

    // A file with no letter that a built-in key reaches is refused without checking each line.
    const mayHaveWords = !isFile || this.alphabet !== undefined || this.format === 'json' || hasKeyedLetter(input.text);
    if (mayHaveWords && !this.#catalogue.isEmpty) return;
    if (this.garbled) throw new HangmanError('empty-list', `No entry could be read. ${ENCODING_ADVICE}`, { reason: 'encoding' });
    const subject = firstHanWord(reading.entries);
    if (subject) throw new HangmanError('empty-list', `The list has no word to guess. ${HAN_ADVICE}`, { reason: 'han', subject });
    throw new HangmanError(
      'empty-list',
      'The list has no word to guess. Write one word a line; letters with no built-in keys need an alphabet.',
    );
  }

  /** The number of distinct playable entries, ignoring case. */
  get size(): number {
    return this.#catalogue.distinct.length;
  }

  get categories(): readonly string[] {
    return this.#catalogue.categories;
  }

  /** What was skipped or guessed, in the file's order. */
  get warnings(): readonly ListWarning[] {
    const order = ({ code, line }: ListWarning): number => line ?? (code === 'more' ? Infinity : 0);
    return [...this.#readerWarnings, ...this.#catalogue.warnings].sort((one, other) => order(one) - order(other));
  }

  /** @internal The warnings that are known without reading a large list whole. */
  get knownWarnings(): readonly ListWarning[] {
    if (this.isSurveyed) return this.warnings;
    const garbled: ListWarning = { code: 'encoding', message: `Some characters could not be read. ${ENCODING_ADVICE}` };
    return this.garbled ? [...this.#readerWarnings, garbled] : this.#readerWarnings;
  }

  /** Throws `no-match` if the whole list has no such word. */
  next(query: WordQuery = {}): Word {
    return this.#deal(this.#dealer, query);
  }

  /** @internal The list in the order of a seed, unless it has a seed of its own. */
  shuffledBy(seed: Seed | undefined): WordSource {
    if (seed === undefined || this.#seed !== undefined) return this;
    const dealer = new Dealer(this.#catalogue, seed);
    return { next: (query: WordQuery = {}): Word => this.#deal(dealer, query) };
  }

  /** @internal The number of words that match, which reads the whole list. */
  count(query: WordQuery): number {
    finish(this.counting(query));
    return this.#counts.get(this.#filter(query).key) ?? 0;
  }

  /** @internal The work behind `count`, for a caller that must not block the page. */
  *counting(query: WordQuery): Work {
    const { key, matches } = this.#filter(query);
    if (this.#counts.has(key)) return;
    const scanning = this.survey();
    for (let step = scanning.next(); !step.done; step = scanning.next()) yield step.value;
    // Within one category, no word has two cards.
    const cards = query.category?.trim() ? this.#catalogue.cards : this.#catalogue.distinct;
    let count = 0;
    for (const [index, card] of cards.entries()) {
      if (matches(card)) count++;
      if (index % BATCH === 0) yield 1;
    }
    this.#counts.set(key, count);
  }

  /** @internal Whether `size`, `categories` and `valuesOf` are quick. */
  get isSurveyed(): boolean {
    return this.#catalogue.isScanned;
  }

  /** @internal The work that makes them so. */
  survey(): Work {
    return this.#catalogue.scanning;
  }

  /** @internal The lengths, or the categories in lower case, that the words of a query have. One pass finds them all. */
  valuesOf(facet: 'length' | 'category', query: WordQuery): Set<number | string | undefined> {
    const { matches } = this.#filter(query);
    const values = new Set<number | string | undefined>();
    for (const card of this.#catalogue.cards) {
      const value = facet === 'length' ? card.length : card.word.category?.toLowerCase();
      if (!values.has(value) && matches(card)) values.add(value);
    }
    return values;
  }

  /** @internal Whether any word matches. Unlike `next`, it leaves the shuffle as it is. */
  has(query: WordQuery, isWanted: (word: Word) => boolean = Boolean): boolean {
    const { matches } = this.#filter(query);
    return this.#catalogue.cards.some((card) => matches(card) && isWanted(card.word));
  }

  /** @internal Entry `index` of one fixed shuffle, which cycles. It does not depend on what was drawn. */
  nth(index: number, query: WordQuery = {}): Word {
    const filter = this.#filter(query);
    const dealer = new Dealer(this.#catalogue, `daily ${this.#seed ?? ''}`);
    const order: Card[] = [];
    for (let card; (index < 0 || order.length <= index) && (card = dealer.dealUnplayed(filter));) order.push(card);
    const card = order.at(index % order.length);
    if (!card) throw noMatch(query);
    return { ...card.word };
  }

  /** @internal Changes when the list does. */
  get fingerprint(): number {
    return (this.#fingerprint ??= hash(this.#contents()));
  }

  *[Symbol.iterator](): IterableIterator<Word> {
    for (const { word } of this.#catalogue.distinct) yield { ...word };
  }

  /** Keeps Vue from wrapping the list in a proxy, which would hide its private fields. */
  get [Symbol.toStringTag](): string {
    return 'WordList';
  }

  #deal(dealer: Dealer, query: WordQuery): Word {
    const card = dealer.deal(this.#filter(query));
    if (!card) throw noMatch(query);
    return { ...card.word };
  }

  #filter(query: WordQuery): Filter {
    return toFilter(query, (card) => (this.#grade ??= difficultyGrader(this.#catalogue))(card));
  }
}

function copyWords(words: unknown): (string | Word)[] {
  if (typeof words === 'object' && words && Symbol.iterator in words) return [...(words as Iterable<string | Word>)];
  throw invalidOption('The list', words, 'an array of words (WordList.parse reads text)');
}

/** For an option that only a whole list can serve. */
export function needWordList(source: WordSource, option: string, value: string): WordPool {
  if (isWordList(source)) return source;
  throw invalidOption(option, value, 'left out unless the source is a WordList');
}

/** Known by its tag, since it may come from another copy of the package. */
export function isWordList(source: WordSource | undefined): source is WordPool {
  return (source as Partial<WordPool> | undefined)?.[Symbol.toStringTag] === 'WordList';
}
