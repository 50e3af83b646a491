import type { GameState } from '../game/types.js';
import { finishInSlices, type Work } from '../slices.js';
import { toWord, type Word, type WordSource } from '../word.js';
import { isWordList } from '../words/word-pool.js';
import { countHolders, findCandidates } from './candidates.js';
import { Inference } from './inference.js';
import { Lexicon } from './lexicon.js';
import { Lookahead } from './lookahead.js';
import { follows, HIDDEN, keyboardId, project, toPuzzle, type Projection, type Puzzle } from './puzzle.js';
import { SpellingModel } from './spelling-model.js';
import { buildsSyllables, findBySyllable, scoreJamo } from './syllables.js';

/** With at most this many candidates, the best few letters are each played out to the end. */
const LOOKAHEAD_CANDIDATES = 1000;
const LOOKAHEAD_LETTERS = 8;
/** Openings recur, and cost the most, so positions with this many candidates are remembered. */
const WORTH_REMEMBERING = 30;
const MAX_REMEMBERED = 2 ** 22;

interface Position {
  readonly puzzle: Puzzle;
  readonly candidates: readonly number[];
  /** The best key, by lives left. */
  readonly best: (number | undefined)[];
}

/** Unused keys, best first. */
function rank(scores: readonly number[], { open }: Puzzle): number[] {
  return [...scores.keys()].filter((key) => open[key]).sort((one, other) => (scores[other] ?? 0) - (scores[one] ?? 0));
}

/**
 * A computer player that sees only the public state. While words of its list fit, it looks ahead over them;
 * when none does, it goes by how the list's words are spelled.
 */
export class Solver {
  readonly #lexicon = new Lexicon();
  readonly #model = new SpellingModel();
  readonly #positions = new Map<string, Position>();
  #remembered = 0;
  #inference?: Inference;
  #projection?: Projection;
  #last?: Position;

  /** Learns from a `WordList`, or any other words. */
  constructor(list: Iterable<string | Word>) {
    for (const word of list) this.#add(word);
  }

  /** As the constructor, but in slices, so that a large list does not freeze a page. */
  static learn(list: Iterable<string | Word>, signal?: AbortSignal): Promise<Solver>;
  /** @internal Also tells the share that is done. */
  static learn(
    list: Iterable<string | Word>,
    signal: AbortSignal | undefined,
    onProgress: (share: number) => void,
  ): Promise<Solver>;
  static async learn(list: Iterable<string | Word>, signal?: AbortSignal, onProgress?: (share: number) => void): Promise<Solver> {
    const solver = new Solver([]);
    const source = list as Partial<WordSource> as WordSource;
    if (isWordList(source)) await finishInSlices(source.survey(), (share) => onProgress?.(share / 2), signal);
    const learning = solver.#learning(list, isWordList(source) ? source.size : Infinity);
    await finishInSlices(learning, (share) => onProgress?.((1 + share) / 2), signal);
    return solver;
  }

  *#learning(list: Iterable<string | Word>, size: number): Work {
    let learnt = 0;
    for (const word of list) {
      this.#add(word);
      yield ++learnt / size;
    }
  }

  /** The best next letter: one of `state.keys` that is unused. Throws nothing; once the round is over it is `''`. */
  suggest(state: GameState): string {
    if (state.status !== 'playing') return '';
    const position = this.#position(state);
    const { keyboard } = position.puzzle.projection;
    if (buildsSyllables(keyboard)) {
      const scores = scoreJamo(this.#lexicon, keyboard, this.candidates(state, LOOKAHEAD_CANDIDATES));
      return state.keys[rank(scores, position.puzzle)[0] ?? -1]?.letter ?? '';
    }
    return state.keys[(position.best[state.lives] ??= this.#choose(position, state.lives))]?.letter ?? '';
  }

  /** @internal Up to `limit` words of the list that fit, in lower case. */
  candidates(state: GameState, limit: number): string[] {
    const { length } = state.slots;
    const symbols = this.#lexicon.withLength(length)?.symbols ?? [];
    const spell = (start: number): string =>
      Array.from(symbols.slice(start, start + length), (symbol) => this.#lexicon.characters[symbol]).join('');
    return this.#position(state).candidates.slice(0, limit).map(spell);
  }

  /** Keeps Vue from wrapping the solver in a proxy, which would hide its private fields. */
  get [Symbol.toStringTag](): string {
    return 'Solver';
  }

  #add(word: string | Word): void {
    const text = toWord(word).text.replaceAll('İ', 'i').toLowerCase();
    if (!text) return;
    const symbols = this.#lexicon.add(text);
    if (!text.includes(' ')) return this.#model.add(symbols);
    for (const part of text.split(' ')) this.#model.add(this.#lexicon.add(part));
  }

  #position(state: GameState): Position {
    if (this.#projection?.id !== keyboardId(state) || this.#remembered > MAX_REMEMBERED) {
      this.#projection = project(this.#lexicon, state);
      this.#positions.clear();
      this.#remembered = 0;
    }
    const puzzle = toPuzzle(this.#projection, state);
    const { keyboard } = this.#projection;
    if (buildsSyllables(keyboard)) return { puzzle, candidates: findBySyllable(this.#lexicon, keyboard, state), best: [] };
    const earlier = this.#last && follows(puzzle, this.#last.puzzle) ? this.#last.candidates : undefined;
    const id = earlier && earlier.length < WORTH_REMEMBERING ? '' : `${puzzle.slots.join()} ${puzzle.open.join('')}`;
    const position = this.#positions.get(id) ?? { puzzle, candidates: this.#find(puzzle, earlier), best: [] };
    if (position.candidates.length >= WORTH_REMEMBERING && !this.#positions.has(id)) {
      this.#positions.set(id, position);
      this.#remembered += position.candidates.length + 100;
    }
    return (this.#last = position);
  }

  #find(puzzle: Puzzle, among?: readonly number[]): number[] {
    const group = this.#lexicon.withLength(puzzle.slots.length);
    return group ? findCandidates(group, puzzle, among) : [];
  }

  #choose({ puzzle, candidates }: Position, lives: number): number {
    const group = this.#lexicon.withLength(puzzle.slots.length);
    if (!group || !candidates.length) return rank(this.#chancesByWord(puzzle), puzzle)[0] ?? -1;
    const holders = countHolders(group, puzzle, candidates);
    const ranked = rank(holders, puzzle);
    let [best = -1] = ranked;
    if (candidates.length <= lives || candidates.length > LOOKAHEAD_CANDIDATES || holders[best] === candidates.length)
      return best;

    const lookahead = new Lookahead(group, puzzle, candidates);
    let fewest = Infinity;
    for (const key of ranked.slice(0, LOOKAHEAD_LETTERS)) {
      const losses = fewest && holders[key] ? lookahead.lossesAfter(key, lives, fewest) : fewest;
      if (losses < fewest) [best, fewest] = [key, losses];
    }
    return best;
  }

  /** For each key, the chance that any word of the phrase holds it: by the list where a word fits, else by spelling. */
  #chancesByWord(puzzle: Puzzle): number[] {
    const { keyCount, keyOfText } = puzzle.projection;
    const words: number[][] = [[]];
    for (const key of puzzle.slots) {
      if (key === keyOfText(' ')) words.push([]);
      else words.at(-1)?.push(key);
    }
    const absent = Array<number>(keyCount).fill(1);
    for (const slots of words.filter((word) => word.includes(HIDDEN))) {
      const part = { ...puzzle, slots };
      const group = this.#lexicon.withLength(slots.length);
      const candidates = words.length > 1 ? this.#find(part) : [];
      this.#inference ??= new Inference(this.#model, this.#lexicon.characters.length);
      const chances =
        group && candidates.length
          ? countHolders(group, part, candidates).map((count) => count / (candidates.length + 0.1))
          : this.#inference.chances(part);
      chances.forEach((chance, key) => (absent[key] = (absent[key] ?? 1) * (1 - chance)));
    }
    return absent.map((chance) => 1 - chance);
  }
}
