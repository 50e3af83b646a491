// What this browser keeps of the words that one pupil has played: see docs/formats.md.
import type { Word } from 'hangman-elements';
import type { Game } from '../game.js';
import { fieldsOf, readItem, writeItem } from '../local-storage.js';
import { reviewKey } from '../player/play-record.js';

const VERSION = 1;

/** How well she knows a word, in the terms of FSRS. Days are her own dates, counted from 1 January 1970. */
export interface Memory {
  readonly stability: number;
  readonly difficulty: number;
  /** When it was last asked. */
  readonly day: number;
  readonly due: number;
}

/** Its `id` is its row's key. */
export type Card = Word & Memory;

/** One game that she has played. */
export interface PlayedList extends Pick<Game, 'id' | 'wordsLang' | 'accents' | 'capitals'> {
  /** When she last had it open. */
  readonly day: number;
  /** The id of the last round that was counted. */
  readonly round?: string;
  /** The answers of a test that she has not finished. */
  readonly withheld: readonly string[];
  readonly cards: readonly Card[];
}

const isCard = (card: Partial<Card> | null): boolean =>
  typeof card?.text === 'string' &&
  [card.stability, card.day, card.due].every((figure) => Number(figure) > 0) &&
  Number(card.difficulty) >= 1;

const isList = (list: Partial<PlayedList> | null): boolean =>
  typeof list?.wordsLang === 'string' &&
  Array.isArray(list.cards) &&
  Array.isArray(list.withheld) &&
  list.withheld.every((text) => typeof text === 'string');

function listsOf(text: string | null): PlayedList[] {
  const { version, lists } = fieldsOf<{ lists: PlayedList[] }>(text);
  if (version !== VERSION || !Array.isArray(lists)) return [];
  return lists.filter(isList).map((list) => ({ ...list, cards: list.cards.filter(isCard) }));
}

/** Each change starts from what is stored, so that two tabs add up. Where storage is full or blocked, it lasts for this visit. */
export class ReviewStore {
  readonly #key: string;
  #text: string | null = null;
  #lists: readonly PlayedList[] = [];

  constructor(pupil: string) {
    this.#key = reviewKey(pupil);
  }

  get lists(): readonly PlayedList[] {
    const text = readItem(this.#key);
    if (text !== this.#text) this.#lists = listsOf(text);
    this.#text = text;
    return this.#lists;
  }

  /** What a later release stored is left as it is. */
  update(change: (lists: readonly PlayedList[]) => readonly PlayedList[]): void {
    const before = this.lists;
    const lists = change(before);
    if (JSON.stringify(lists) === JSON.stringify(before)) return;
    this.#lists = lists;
    const text = JSON.stringify({ version: VERSION, usedAt: Date.now(), lists });
    const isNewer = Number(fieldsOf(this.#text).version) > VERSION;
    if (!isNewer && writeItem(this.#key, text)) this.#text = text;
  }
}
