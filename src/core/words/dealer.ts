import { createRandom, type Random, type Seed } from '../random.js';
import { distinct, type Card } from '../game/card.js';
import type { Catalogue } from './catalogue.js';
import type { Filter } from '../game/query.js';

/** A large list is probed at this share of its places before it is read whole. */
const PROBE_SHARE = 1 / 8;

/** A lazy shuffle. Its order for a seed is promised across releases, so every use of `#random` here is fixed. */
export class Dealer {
  readonly #catalogue: Catalogue;
  readonly #random: Random;
  readonly #played = new Set<string>();
  /** By query: the cards not yet dealt in this pass. */
  readonly #piles = new Map<string, Card[]>();
  #last?: string;

  constructor(catalogue: Catalogue, seed?: Seed) {
    this.#catalogue = catalogue;
    this.#random = createRandom(seed);
  }

  /** Gives `undefined` only if nothing in the whole list matches. */
  deal(filter: Filter): Card | undefined {
    return this.dealUnplayed(filter) ?? this.#reshuffle(filter);
  }

  dealUnplayed(filter: Filter): Card | undefined {
    const probed = this.#piles.has(filter.key) ? undefined : this.#probe(filter);
    return this.#play(probed ?? this.#takeFromPile(filter));
  }

  #probe({ matches, minLength }: Filter): Card | undefined {
    const { large, span } = this.#catalogue.entries;
    for (let tries = large ? span * PROBE_SHARE : 0; tries > 0; tries--) {
      const card = this.#catalogue.cardAt(this.#random(span), minLength);
      if (card && !this.#played.has(card.key) && matches(card)) return card;
    }
    return undefined;
  }

  #takeFromPile(filter: Filter): Card | undefined {
    let pile = this.#piles.get(filter.key) ?? [];
    // Refilled once, since another query's reshuffle may have freed cards that this pile has passed.
    for (let refilled = false; ; refilled = true) {
      while (pile.length) {
        const index = this.#random(pile.length);
        const card = pile[index];
        pile.copyWithin(index, -1).pop();
        if (card && !this.#played.has(card.key)) return card;
      }
      if (refilled) return undefined;
      pile = this.#matching(filter).filter(({ key }) => !this.#played.has(key));
      this.#piles.set(filter.key, pile);
    }
  }

  #reshuffle(filter: Filter): Card | undefined {
    const cards = this.#matching(filter);
    for (const { key } of cards) this.#played.delete(key);
    const others = cards.filter(({ key }) => key !== this.#last);
    const card = others.length ? others[this.#random(others.length)] : cards[0];
    return this.#play(card);
  }

  #matching({ matches }: Filter): Card[] {
    return distinct(this.#catalogue.cards.filter(matches));
  }

  #play(card: Card | undefined): Card | undefined {
    if (card) this.#played.add((this.#last = card.key));
    return card;
  }
}
