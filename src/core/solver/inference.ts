import { ChanceTable } from './chance-table.js';
import { EDGE } from './lexicon.js';
import { HIDDEN, type Puzzle } from './puzzle.js';
import { ROOT, type SpellingModel } from './spelling-model.js';

/** A step less promising than this share of the best one in its slot is not taken. Lower is stronger and slower. */
const CUT_OFF = 0.02;
/** Bounds the work where many slots in a row are hidden. */
const MAX_CONTEXTS = 100;

/** The contexts that the spellings so far end in, each with the weight of those spellings. */
type Layer = Map<number, number>;

interface Step {
  readonly from: number;
  readonly to: number;
  readonly symbol: number;
  readonly chance: number;
}

/** Works out which letters a word that is not in the list is likely to hold, by forward-backward over its likely spellings. */
export class Inference {
  readonly #table: ChanceTable;
  readonly #start: number;

  constructor(model: SpellingModel, symbols: number) {
    this.#start = model.start;
    this.#table = new ChanceTable(model, symbols);
  }

  /** For each key, the chance that a hidden slot holds it. */
  chances({ slots, open, projection: { symbolsOfKey, keyOfSymbol, keyCount } }: Puzzle): number[] {
    const unused = symbolsOfKey.flatMap((symbols, key) => (open[key] ? symbols : []));
    // A character that the list never has tells nothing, and is passed over.
    const choices = [...slots.map((key) => (key === HIDDEN ? unused : (symbolsOfKey[key] ?? []))), [EDGE]].filter(
      ({ length }) => length,
    );
    const outlooks = this.#outlooks(choices);
    let layer: Layer = new Map([[this.#start, 1]]);
    const lattice = choices.map((symbols, position) => {
      const weights = layer;
      const steps = this.#advance(weights, symbols, outlooks[position] ?? [], (layer = new Map<number, number>()));
      return { weights, steps };
    });

    const absent = Array<number>(keyCount).fill(1);
    let onward: Layer | undefined;
    for (const { weights, steps } of lattice.reverse()) {
      const here = Array<number>(keyCount).fill(0);
      const before: Layer = new Map();
      let total = 0;
      for (const { from, to, symbol, chance } of steps) {
        const rest = chance * (onward ? (onward.get(to) ?? 0) : 1);
        const weight = rest * (weights.get(from) ?? 0);
        const key = keyOfSymbol[symbol] ?? 0;
        before.set(from, (before.get(from) ?? 0) + rest);
        total += weight;
        if (key < keyCount) here[key] = (here[key] ?? 0) + weight;
      }
      if (total) here.forEach((weight, key) => (absent[key] = (absent[key] ?? 1) * (1 - weight / total)));
      onward = before;
    }
    return absent.map((chance) => 1 - chance);
  }

  /** For each slot and each of its choices, how well the rest of the word could follow, judged by pairs of symbols alone. */
  #outlooks(choices: readonly (readonly number[])[]): number[][] {
    const table = this.#table;
    const outlooks = [[1]];
    for (let position = choices.length - 2; position >= 0; position--) {
      const [following = [], [later = []]] = [choices[position + 1], outlooks];
      const outlook = (choices[position] ?? []).map((symbol) => {
        const row = table.row(table.next[table.row(ROOT) + symbol] ?? ROOT);
        return following.reduce((sum, next, index) => sum + (table.chances[row + next] ?? 0) * (later[index] ?? 0), 0);
      });
      const best = Math.max(...outlook);
      outlooks.unshift(outlook.map((value) => value / best));
    }
    return outlooks;
  }

  /** Extends each spelling by one slot, into `layer`. Chances are scaled as they go, so that long phrases do not underflow. */
  #advance(weights: Layer, symbols: readonly number[], outlook: readonly number[], layer: Layer): Step[] {
    const table = this.#table;
    let [best, sum, scale] = [0, 0, 0];
    for (const [context, weight] of weights) {
      const row = table.row(context);
      scale += weight;
      for (let index = 0; index < symbols.length; index++) {
        const promise = weight * (table.chances[row + (symbols[index] ?? 0)] ?? 0) * (outlook[index] ?? 0);
        sum += promise;
        if (promise > best) best = promise;
      }
    }
    const floor = Math.min(best, Math.max(best * CUT_OFF, sum / MAX_CONTEXTS));
    const steps: Step[] = [];
    for (const [from, weight] of weights) {
      const row = table.row(from);
      for (let index = 0; index < symbols.length; index++) {
        const symbol = symbols[index] ?? 0;
        const chance = table.chances[row + symbol] ?? 0;
        if (weight * chance * (outlook[index] ?? 0) < floor) continue;
        const to = table.next[row + symbol] ?? ROOT;
        layer.set(to, (layer.get(to) ?? 0) + (weight * chance) / scale);
        steps.push({ from, to, symbol, chance: chance / scale });
      }
    }
    return steps;
  }
}
