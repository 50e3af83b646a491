import { HAN_ADVICE } from '../errors.js';
import { keyboardsFor, type Keyboard } from '../game/keyboard.js';
import { toWord, type Alphabet, type Word } from '../word.js';
import { createRandom } from '../random.js';
import { finish, type Work } from '../slices.js';
import { hasHan, MAX_ENTRY_LENGTH } from '../text.js';
import { garbledClues, splitterFor, withoutGarbledClues, wordChecker, type Card, type Fault } from '../game/card.js';
import type { Entries, Entry } from './entries.js';
import { MAX_SUBJECT_LENGTH, type ListWarning } from './warning.js';

interface Scan {
  readonly cards: Card[];
  /** The first card of each word. */
  readonly distinct: Card[];
  /** Each as it is first spelled. */
  readonly categories: readonly string[];
  readonly warnings: ListWarning[];
}

export const ENCODING_ADVICE = 'Save the file as UTF-8, or name its encoding, such as encoding="windows-1252".';

const FAULTS: Readonly<Record<Fault | 'duplicate', string>> = {
  encoding: `has a character that could not be read. ${ENCODING_ADVICE}`,
  'too-long': `is longer than ${MAX_ENTRY_LENGTH} characters.`,
  unplayable: 'has no letter to guess.',
  duplicate: 'is in the list already.',
};

const MAX_WARNINGS = 1000;
const SAMPLE_SIZE = 1000;
/** Entries between two chances to interrupt a scan. */
export const BATCH = 1024;

/** Past this, an entry is too long however it is tidied. */
const MAX_RAW_LENGTH = 5 * MAX_ENTRY_LENGTH;
const PILED_MARKS = /\p{M}{32}/gu;

/** Composing a run of combining marks takes time by the square of its length, so no long run may reach `tidy`. */
function tame(entry: Entry): Entry {
  if (typeof entry === 'string') return entry.length > MAX_RAW_LENGTH ? entry.trim().slice(0, MAX_RAW_LENGTH) : entry;
  let tamed = entry;
  for (const field of ['text', 'hint', 'category', 'image', 'audio', 'note'] as const) {
    const value = entry[field];
    if (typeof value !== 'string' || value.length <= MAX_RAW_LENGTH) continue;
    tamed = { ...tamed, [field]: field === 'text' ? tame(value) : value.replace(PILED_MARKS, '') };
  }
  return tamed;
}

/** Checks entries: one at a time for a draw, or all at once when a question needs the whole list. */
export class Catalogue {
  readonly entries: Entries;
  readonly #keyboardOf: (text: string) => Keyboard;
  readonly #split: (text: string) => string[];
  readonly #check: (word: Word) => Card | Fault | undefined;
  #all?: Scan;
  #scanning?: Work;

  constructor(entries: Entries, locale: string = 'en', alphabet?: Alphabet) {
    this.entries = entries;
    this.#keyboardOf = keyboardsFor(locale, alphabet);
    this.#split = splitterFor(alphabet);
    this.#check = wordChecker(locale, alphabet, this.#keyboardOf);
  }

  /** Every playable entry. A word that is in two categories has a card in each. */
  get cards(): readonly Card[] {
    return this.#whole.cards;
  }

  get distinct(): readonly Card[] {
    return this.#whole.distinct;
  }

  get categories(): readonly string[] {
    return this.#whole.categories;
  }

  /** Whether questions about the whole list are quick. */
  get isScanned(): boolean {
    return !!this.#all || !this.entries.large;
  }

  /** The reading of every entry. All who need it share it, and each may take it further. */
  get scanning(): Work {
    return (this.#scanning ??= this.#scan());
  }

  get warnings(): readonly ListWarning[] {
    return this.#whole.warnings;
  }

  /** Stops at the first playable entry. */
  get isEmpty(): boolean {
    const { entries } = this;
    for (let place = 0; place < entries.span; place = entries.after(place)) if (this.cardAt(place)) return false;
    return true;
  }

  cardAt(place: number, minLength: number = 0): Card | undefined {
    const entry = this.entries.at(place);
    if (!entry || (typeof entry === 'string' && entry.length < minLength)) return undefined;
    const card = this.#check(withoutGarbledClues(toWord(tame(entry))));
    return typeof card === 'object' ? card : undefined;
  }

  /** All of a small list, or a fixed random part of a large one. */
  sample(): readonly Card[] {
    const { large, span } = this.entries;
    const random = createRandom(0);
    const cards: Card[] = [];
    for (let tries = large ? span : 0; tries && cards.length < SAMPLE_SIZE; tries--) {
      const card = this.cardAt(random(span));
      if (card) cards.push(card);
    }
    return cards.length < SAMPLE_SIZE ? this.cards : cards;
  }

  /** The key of each of a word's letters. */
  keysOf(text: string): string[] {
    const { keyOf, keysOf, partsOf } = this.#keyboardOf(text);
    const characters = this.#split(text);
    // `flatMap` is several times slower, which a large list feels.
    return partsOf ? characters.flatMap(keysOf) : characters.map(keyOf).filter((key) => key !== undefined);
  }

  get #whole(): Scan {
    finish(this.scanning);
    return this.#all as Scan;
  }

  *#scan(): Work {
    const { entries } = this;
    const cards: Card[] = [];
    const distinct: Card[] = [];
    const keys = new Set<string>();
    const categories = new Map<string, string>();
    const warnings: ListWarning[] = [];
    const seen = new Set<string>();
    let faults = 0;
    const warn = (place: number, warning: ListWarning, joint: string = ':'): void => {
      if (++faults > MAX_WARNINGS) return;
      const line = entries.lineOf(place);
      warnings.push({ ...warning, line, message: `Line ${line}${joint} ${warning.message}` });
    };
    const skip = (code: keyof typeof FAULTS, place: number, { text }: Word): void => {
      const subject = text.slice(0, MAX_SUBJECT_LENGTH);
      const advice = code === 'unplayable' && hasHan(text) ? ` ${HAN_ADVICE}` : '';
      warn(place, { code, subject, message: `"${subject}" ${FAULTS[code]}${advice}` }, ' was skipped:');
    };

    for (let place = 0, count = 1; place < entries.span; place = entries.after(place), count++) {
      if (count % BATCH === 0) yield place / entries.span;
      const entry = entries.at(place);
      if (!entry) continue;
      if (typeof entry === 'object' && entry.warning) warn(place, entry.warning);
      const given = toWord(tame(entry));
      const word = withoutGarbledClues(given);
      const card = this.#check(word);
      if (typeof card === 'string') skip(card, place, word);
      else if (card) {
        for (const field of word === given ? [] : garbledClues(given)) {
          const subject = given[field]?.slice(0, MAX_SUBJECT_LENGTH);
          const message = `the ${field} "${subject}" was left out, since it ${FAULTS.encoding}`;
          warn(place, { code: 'encoding', reason: 'column-dropped', subject, message });
        }
        const category = word.category?.toLowerCase();
        const key = category ? `${card.key}\n${category}` : card.key;
        if (word.category && category && !categories.has(category)) categories.set(category, word.category);
        if (seen.has(key)) skip('duplicate', place, word);
        else cards.push(card);
        seen.add(key);
        // Without categories, `seen` has the keys already.
        const isKnown = keys.has(card.key) || (key === card.key ? cards.at(-1) !== card : seen.has(card.key));
        if (!isKnown) distinct.push(card);
        if (key !== card.key) keys.add(card.key);
      }
    }
    if (faults > MAX_WARNINGS) warnings.push({ code: 'more', message: `${faults - MAX_WARNINGS} more entries have a fault.` });
    this.#all = { cards, distinct, categories: Object.freeze([...categories.values()]), warnings };
  }
}

/** A word in Chinese characters among a list's first entries, to name as the reason why the list cannot be played. */
export function firstHanWord(entries: Entries): string | undefined {
  for (let place = 0; place < Math.min(entries.span, SAMPLE_SIZE); place = entries.after(place)) {
    const { text } = toWord(tame(entries.at(place) ?? ''));
    if (hasHan(text)) return text.slice(0, MAX_SUBJECT_LENGTH);
  }
  return undefined;
}
